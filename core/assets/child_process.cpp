#include "core/assets/child_process.h"

#include "core/io/text.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility> // which Boost 1.74's Asio uses without including it

#if defined(__MINGW32__) && !defined(__kernel_entry)
#define __kernel_entry // an annotation of Microsoft's compiler, which Boost 1.74 uses
#endif
#define BOOST_PROCESS_VERSION 1
#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>) // where Boost 1.86 moved them
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/async_pipe.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/cmd.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/io.hpp>
#if defined(_WIN32)
#include <boost/process/v1/windows.hpp>
#endif
#else
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/cmd.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#if defined(_WIN32)
#include <boost/process/windows.hpp>
#endif
#endif
#include <fmt/format.h>

namespace feelbench {

namespace process = boost::process;

struct ChildProcess::Private {
    boost::asio::io_context events;
    process::async_pipe output{events};
    process::child child;
    std::array<char, 65536> buffer{}; ///< since callers read a few bytes at a time, and each read of a pipe is slow
    std::span<const char> unread;

    /// False when the output has ended.
    bool refill(std::chrono::milliseconds wait) {
        bool open = false;
        output.async_read_some(boost::asio::buffer(buffer),
                               [&](const boost::system::error_code& error, std::size_t count) {
                                   open = !error || error == boost::asio::error::operation_aborted;
                                   unread = {buffer.data(), count};
                               });
        events.restart();
        if (events.run_for(wait) == 0) {
            output.cancel();
            events.run();
        }
        return open;
    }
};

ChildProcess::ChildProcess(const Path& program, const Path& argument) {
    // Held while the pipe's writing end is open here: another child that inherited it would keep the output from
    // ending.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    try {
        d_ = std::make_unique<Private>();
        const auto start = [&](auto&&... how) {
            d_->child = process::child(how..., (process::std_out > d_->output), (process::std_err > process::null));
        };
#if defined(_WIN32)
        // As one line, since `exe` needs Boost's compiled file system library here. No name on Windows holds a quote.
        start(process::cmd = L'"' + program.native() + L"\" \"" + argument.native() + L'"',
              process::windows::create_no_window);
#else
        start(process::exe = program.native(), process::args = std::vector{argument.native()});
#endif
    } catch (const std::system_error& error) {
        throw Error(fmt::format("{}: cannot be started: {}", to_text(program), error.code().message()));
    }
}

ChildProcess::~ChildProcess() {
    std::error_code ignored;
    // Through a second handle, since one that has ended its process will not wait for it, and leaves a zombie.
    auto id = d_->child.id();
    process::child(id).terminate(ignored);
    d_->child.wait(ignored);
}

std::optional<std::size_t> ChildProcess::read(std::span<char> into, std::chrono::milliseconds wait) {
    if (d_->unread.empty() && !d_->refill(wait))
        return std::nullopt;
    const std::size_t count = std::min(into.size(), d_->unread.size());
    std::copy_n(d_->unread.begin(), count, into.begin());
    d_->unread = d_->unread.subspan(count);
    return count;
}

} // namespace feelbench
