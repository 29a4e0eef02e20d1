#include "tests/engines/programs.h"

#include "core/io/text.h"
#include "tests/support/files.h"

#include <algorithm>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace feelbench::testing {

Finished run_program(const std::vector<std::string>& arguments, const Path& folder) {
    const TempFolder scratch;
    const Path log = scratch / "output";
    // An engine whose script fails would otherwise idle for ever.
    std::vector<std::string> words{"timeout", "600"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    if (!folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    pid_t child = 0;
    const int failure = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (failure != 0 || waitpid(child, &status, 0) < 0)
        throw Error(arguments.front() + " could not be started");
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(log, 256)};
}

std::string godot4_program() {
    const char* named = std::getenv("FEELBENCH_GODOT4"); // NOLINT(concurrency-mt-unsafe)
    return named ? named : to_text(source_folder() / "scripts/godot4");
}

} // namespace feelbench::testing
