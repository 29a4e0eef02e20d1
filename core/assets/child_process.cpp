#include "core/assets/child_process.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <array>
#include <mutex>
#include <system_error>

#if defined(_WIN32)
#define NOMINMAX
#include <windows.h>
#else
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
extern char** environ;
#endif

namespace feelbench {
namespace {

/// Held while a pipe's writing end is open here: another child that inherited it would keep the output from ending.
std::mutex starting_child;

[[noreturn]] void fail_to_start(const Path& program, int code) {
    throw Error(fmt::format("{}: cannot be started: {}", to_text(program), std::system_category().message(code)));
}

} // namespace

#if defined(_WIN32)

ChildProcess::ChildProcess(const Path& program, const Path& argument) {
    const std::lock_guard lock(starting_child);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!CreatePipe(&reading, &writing, &inherited, 1 << 20))
        fail_to_start(program, static_cast<int>(GetLastError()));
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
    STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = writing};
    PROCESS_INFORMATION started{};
    std::wstring command = L'"' + program.native() + L"\" \"" + argument.native() + L'"';
    const bool running = CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                        nullptr, nullptr, &startup, &started);
    const auto code = static_cast<int>(GetLastError());
    CloseHandle(writing);
    if (!running) {
        CloseHandle(reading);
        fail_to_start(program, code);
    }
    CloseHandle(started.hThread);
    process_ = reinterpret_cast<std::intptr_t>(started.hProcess);
    output_ = reinterpret_cast<std::intptr_t>(reading);
}

ChildProcess::~ChildProcess() {
    TerminateProcess(reinterpret_cast<HANDLE>(process_), 1);
    CloseHandle(reinterpret_cast<HANDLE>(process_));
    CloseHandle(reinterpret_cast<HANDLE>(output_));
}

std::optional<std::size_t> ChildProcess::read(std::span<char> into, std::chrono::milliseconds) {
    const auto output = reinterpret_cast<HANDLE>(output_);
    DWORD count = 0;
    if (!PeekNamedPipe(output, nullptr, 0, nullptr, &count, nullptr))
        return std::nullopt;
    if (count == 0)
        Sleep(1); // an anonymous pipe cannot be waited on
    else if (!ReadFile(output, into.data(), static_cast<DWORD>(std::min<std::size_t>(count, into.size())), &count,
                       nullptr))
        return std::nullopt;
    return count;
}

#else

ChildProcess::ChildProcess(const Path& program, const Path& argument) {
    const std::lock_guard lock(starting_child);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        fail_to_start(program, errno);
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
#if defined(F_SETPIPE_SZ)
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
#endif
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::string name = program;
    std::string word = argument;
    const std::array<char*, 3> words{name.data(), word.data(), nullptr};
    pid_t process = 0;
    const int code = posix_spawn(&process, name.c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (code != 0) {
        close(ends[0]);
        fail_to_start(program, code);
    }
    process_ = process;
    output_ = ends[0];
}

ChildProcess::~ChildProcess() {
    close(static_cast<int>(output_));
    kill(static_cast<pid_t>(process_), SIGKILL);
    while (waitpid(static_cast<pid_t>(process_), nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<std::size_t> ChildProcess::read(std::span<char> into, std::chrono::milliseconds wait) {
    pollfd watched{static_cast<int>(output_), POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0)
        return 0;
    const ssize_t count = ::read(watched.fd, into.data(), into.size());
    if (count < 0 && errno == EINTR)
        return 0;
    return count > 0 ? std::optional<std::size_t>(count) : std::nullopt;
}

#endif

} // namespace feelbench
