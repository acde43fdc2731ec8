//! The functions of C's headers, which share their scope with the output's own.

/// With the IR's by name. Each also comes with the suffixes `f` and `l`.
pub(super) const MATH: &str = "
    cbrt copysign drem erf erfc expm1 fabs fdim finite fmax fmin fpclassify frexp gamma hypot ilogb isfinite isgreater
    isgreaterequal isinf isless islessequal islessgreater isnan isnormal isunordered j0 j1 jn ldexp lgamma llrint llround
    log1p logb lrint lround modf nan nearbyint nextafter nexttoward remainder remquo rint scalb scalbln scalbn signbit
    signgam significand tgamma y0 y1 yn
";

/// Those of `<stdio.h>`, and the names in a kernel.
pub(super) const OTHERS: &str = "
    clearerr ctermid dprintf fclose fdopen feof ferror fflush fgetc fgetpos fgets FILE fileno fopen fprintf fputc fputs
    fread freopen fscanf fseek fsetpos ftell fwrite getc getchar getdelim getline gets getw pclose perror popen printf
    putc putchar puts putw remove rename rewind scanf setbuf setbuffer setvbuf snprintf sprintf sscanf tempnam tmpfile
    tmpnam ungetc

    entryParams globalParams groups range gx gy gz x y z parameters
";
