// feelbench-import MODEL: reads one model and writes it to the standard output, for ImportProgram to receive.
#include "core/assets/import/readers.h"
#include "core/assets/model_stream.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <cstdio>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace feelbench {
namespace {

/// Takes the standard output for messages alone: some of Assimp's readers print to it.
std::FILE* take_output() {
    std::FILE* output = fdopen(dup(1), "wb");
    dup2(2, 1);
#if defined(_WIN32)
    _setmode(_fileno(output), _O_BINARY);
#endif
    return output;
}

/// A file that makes the reader run away must not take the machine's memory, nor spin on if its parent was killed.
void limit_resources() {
    constexpr int most_seconds = 600;
#if defined(_WIN32)
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = most_seconds * 10'000'000LL;
    limits.ProcessMemoryLimit = memory.ullTotalPhys / 2;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
#else
    const auto lower = [](auto resource, rlim_t most) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur > most) {
            limit.rlim_cur = most;
            setrlimit(resource, &limit);
        }
    };
    lower(RLIMIT_CORE, 0);
    lower(RLIMIT_CPU, most_seconds);
#if !defined(FEELBENCH_SANITIZE) // whose shadow memory takes terabytes of addresses
    lower(RLIMIT_AS, static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 2);
#endif
#endif
}

int serve(const Path& file) {
    std::FILE* output = take_output();
    limit_resources();
    ModelStream stream([&](void* bytes, std::size_t size) {
        if (size > 0)
            std::fwrite(bytes, 1, size, output);
    });
    const auto send = [&](ImportMessage message, auto value) {
        stream(message, value);
        std::fflush(output);
    };
    try {
        float reported = 0;
        const ReadProgress progress = [&](float done) {
            if (done >= reported + 0.01F)
                send(ImportMessage::progress, reported = done);
        };
        ModelFiles files(file);
        const bool is_gltf = files.extension() == ".gltf" || files.extension() == ".glb";
        send(ImportMessage::model, is_gltf ? read_gltf(files, progress) : read_with_assimp(files, progress));
        return 0;
    } catch (const Error& error) {
        send(ImportMessage::failure, std::string(error.what()));
    } catch (const std::bad_alloc&) {
        send(ImportMessage::failure, fmt::format("{}: reading it passed the memory limit", to_text(file)));
    } catch (const std::exception& error) {
        send(ImportMessage::failure, fmt::format("{}: the file is damaged: {}", to_text(file), error.what()));
    }
    return 2;
}

} // namespace
} // namespace feelbench

int main(int count, char** words) {
    if (count == 2 && words[1] != std::string_view("--help") && !isatty(1))
        return feelbench::serve(feelbench::to_path(words[1]));
    std::fputs("Feelbench runs this program to read models. To look at one, use: feelbench-cli inspect MODEL\n",
               stderr);
    return 2;
}
