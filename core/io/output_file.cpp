#include "core/io/output_file.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace feelbench {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32
std::FILE* open_stream(const Path& file) {
    return _wfopen(file.c_str(), L"wb");
}
bool reach_disk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}
bool may_write(const Path& file) {
    return _waccess(file.c_str(), 2) == 0;
}
#else
std::FILE* open_stream(const Path& file) {
    return std::fopen(file.c_str(), "wb");
}
bool reach_disk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}
bool may_write(const Path& file) {
    return access(file.c_str(), W_OK) == 0;
}
#endif

} // namespace

OutputFile::OutputFile(Path file) : file_(std::move(file)) {
    if (file_ == "-" || file_ == "/dev/stdout") {
        stream_ = stdout;
        return;
    }
    std::error_code failure;
    const fs::file_status status = fs::status(file_, failure);
    if (!fs::exists(status) || fs::is_regular_file(status)) {
        if (fs::exists(status) && !may_write(file_))
            fail(last_error());
        target_ = fs::weakly_canonical(file_, failure);
        if (failure)
            fail(failure);
        draft_ = target_.parent_path() / fmt::format(".feelbench-{:08x}.tmp", std::random_device()());
    }
    stream_ = open_stream(draft_.empty() ? file_ : draft_);
    if (!stream_)
        fail(last_error());
    if (fs::is_regular_file(status))
        fs::permissions(draft_, status.permissions(), failure);
}

OutputFile::~OutputFile() {
    if (stream_ && stream_ != stdout)
        std::fclose(stream_);
    std::error_code ignored;
    if (!draft_.empty())
        fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
        fail(last_error());
}

void OutputFile::flush() {
    if (std::fflush(stream_) != 0)
        fail(last_error());
}

void OutputFile::commit() {
    if (std::fflush(stream_) != 0 || (!draft_.empty() && !reach_disk(stream_)))
        fail(last_error());
    if (stream_ != stdout && std::fclose(std::exchange(stream_, nullptr)) != 0)
        fail(last_error());
    if (draft_.empty())
        return;
    std::error_code failure;
    fs::rename(draft_, target_, failure);
    if (failure)
        fail(failure);
    draft_.clear();
}

void OutputFile::fail(const std::error_code& cause) const {
    throw Error(fmt::format("{}: cannot be written: {}", stream_ == stdout ? "standard output" : to_text(file_),
                            cause.message()));
}

void write_file(const Path& file, std::string_view bytes) {
    OutputFile output(file);
    output.write(bytes);
    output.commit();
}

void make_folder(const Path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure)
        throw Error(fmt::format("{}: the folder cannot be made: {}", to_text(folder), failure.message()));
}

} // namespace feelbench
