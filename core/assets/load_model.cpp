#include "core/assets/load_model.h"

#include "core/assets/child_process.h"
#include "core/assets/model_stream.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <list>
#include <mutex>

namespace feelbench {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto progress_interval = 30ms;

void report_progress(const LoadProgress& progress, double done, const Path& file) {
    if (progress && !progress(done))
        throw LoadCancelled(fmt::format("{}: loading was cancelled", to_text(file)));
}

struct FileStamp {
    Path file;
    fs::file_time_type written;
    std::uintmax_t size = 0;

    explicit FileStamp(Path path) : file(std::move(path)) {
        std::error_code ignored;
        written = fs::last_write_time(file, ignored);
        size = fs::file_size(file, ignored);
    }
    bool operator==(const FileStamp&) const = default;
    bool is_current() const { return *this == FileStamp(file); }
};

/// One file's place in the cache. Whoever holds `loading` imports it, and the others wait for that result.
struct CachedModel {
    Path file;
    std::timed_mutex loading;
    std::vector<FileStamp> stamps;
    std::shared_ptr<const Model> model;
    std::size_t bytes = 0; ///< guarded by the cache's mutex
};

class ModelCache {
public:
    std::shared_ptr<CachedModel> entry(const Path& file) {
        const std::lock_guard lock(mutex_);
        const auto found = std::ranges::find(entries_, file, &CachedModel::file);
        if (found == entries_.end())
            entries_.emplace_front(std::make_shared<CachedModel>())->file = file;
        else
            entries_.splice(entries_.begin(), entries_, found);
        if (entries_.size() > most_files)
            entries_.pop_back();
        return entries_.front();
    }

    /// Forgets the least recently used models that no longer fit beside `filled`.
    void make_room(CachedModel& filled) {
        const std::lock_guard lock(mutex_);
        filled.bytes = 0;
        for (const Mesh& mesh : filled.model->meshes)
            filled.bytes += mesh.vertices.size() * sizeof(Vertex) + mesh.indices.size() * sizeof(std::uint32_t);
        for (const Texture& texture : filled.model->textures)
            filled.bytes += texture.bytes.size();
        std::size_t others = 0;
        entries_.remove_if(
            [&](const auto& other) { return other.get() != &filled && (others += other->bytes) > most_bytes; });
    }

private:
    static constexpr std::size_t most_files = 64;
    static constexpr std::size_t most_bytes = std::size_t{256} << 20U;

    std::mutex mutex_;
    std::list<std::shared_ptr<CachedModel>> entries_; ///< the most recently used first
};

void require_readable_model(const Path& file) {
    std::error_code cause;
    const fs::file_status status = fs::status(file, cause);
    if (cause)
        throw Error(fmt::format("{}: cannot be read: {}", to_text(file), cause.message()));
    if (!fs::is_regular_file(status))
        throw Error(fmt::format("{}: is not a file", to_text(file)));
    if (fs::file_size(file, cause) > model_limit_mb << 20U)
        throw Error(fmt::format("{}: is larger than the limit of 1 GB for a model", to_text(file)));
    if (!is_model_file(file))
        throw Error(fmt::format("{}: is not a kind of model that Feelbench reads ({})", to_text(file),
                                fmt::join(model_extensions, ", ")));
}

} // namespace

bool is_model_file(const Path& file) {
    return std::ranges::count(model_extensions, lowered(to_text(file.extension()))) > 0;
}

ImportProgram ImportProgram::installed() {
    Path file = data_folder().parent_path().parent_path() / "bin" / "feelbench-import";
#if defined(_WIN32)
    file += ".exe";
#endif
    return {file, 120s};
}

Model ImportProgram::import(const Path& model_file, const LoadProgress& progress) const {
    const auto fail = [&](std::string_view cause) { throw Error(fmt::format("{}: {}", to_text(model_file), cause)); };
    ChildProcess child(file, model_file);
    float done = 0;
    ModelStream receive([&](void* bytes, std::size_t size) {
        auto heard = std::chrono::steady_clock::now();
        for (std::span rest(static_cast<char*>(bytes), size); !rest.empty();) {
            report_progress(progress, done, model_file);
            const std::optional<std::size_t> count = child.read(rest, progress_interval);
            if (!count)
                fail("the file is damaged or too large: it crashed the model reader");
            if (*count > 0)
                heard = std::chrono::steady_clock::now();
            else if (std::chrono::steady_clock::now() - heard > timeout)
                fail("the file is damaged or too large: the model reader passed its time limit");
            rest = rest.subspan(*count);
        }
    });

    ImportMessage message{};
    for (receive(message); message == ImportMessage::progress; receive(message))
        receive(done);
    if (message == ImportMessage::failure) {
        std::string cause;
        receive(cause);
        throw Error(cause);
    }
    if (message != ImportMessage::model)
        fail("the model reader gave an answer that makes no sense");
    Model model;
    receive(model);
    return model;
}

std::shared_ptr<const Model> load_model(const Path& file, const LoadProgress& progress) {
    require_readable_model(file);
    static ModelCache cache;
    std::error_code ignored;
    const std::shared_ptr<CachedModel> entry = cache.entry(fs::weakly_canonical(fs::absolute(file), ignored));
    std::unique_lock lock(entry->loading, std::defer_lock);
    while (!lock.try_lock_for(progress_interval))
        report_progress(progress, 0, file);

    if (!entry->model || !std::ranges::all_of(entry->stamps, &FileStamp::is_current)) {
        std::vector<FileStamp> stamps{FileStamp(entry->file)};
        entry->model = std::make_shared<const Model>(ImportProgram::installed().import(file, progress));
        for (const std::string& source : entry->model->sources)
            stamps.emplace_back(fs::absolute(to_path(source)));
        entry->stamps = std::move(stamps);
        cache.make_room(*entry);
    }
    return entry->model;
}

} // namespace feelbench
