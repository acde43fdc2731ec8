/// Squeezes any brightness into the unit range.
float compress(float brightness)
{
    return brightness / (brightness + 5.0);
}
