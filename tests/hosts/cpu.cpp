// Runs one workgroup of a shader that was compiled to C++. Each argument holds one buffer's words, in the order of
// their declarations, and each is printed on a line afterwards.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" void ENTRY_POINT(void* groups, void* entryParams, void* globalParams);

struct Buffer
{
    uint32_t* words;
    size_t count;
};

int main(int argc, char** argv)
{
    const size_t maxWords = 1 << 16;
    Buffer* buffers = new Buffer[argc];
    for (int index = 1; index < argc; index++)
    {
        Buffer& buffer = buffers[index - 1] = {new uint32_t[maxWords](), 0};
        for (char* rest = argv[index]; *rest && buffer.count < maxWords;)
            buffer.words[buffer.count++] = uint32_t(std::strtoul(rest, &rest, 10));
    }

    uint32_t firstAndEndGroup[2][3] = {{0, 0, 0}, {1, 1, 1}};
    ENTRY_POINT(firstAndEndGroup, nullptr, buffers);

    for (Buffer* buffer = buffers; buffer < buffers + argc - 1; buffer++)
    {
        for (size_t index = 0; index < buffer->count; index++)
            std::printf("%u ", buffer->words[index]);
        std::printf("\n");
    }
}
