#include "core/assets/import/model_files.h"

#include "core/assets/model.h"
#include "core/io/text.h"

#include <assimp/IOSystem.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

class HeldFiles : public Assimp::IOSystem {
public:
    explicit HeldFiles(ModelFiles& files) : files_(files) {}

    bool Exists(const char* name) const override { return files_.open(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes = files_.open(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    ModelFiles& files_;
};

/// The entry of `folder` called `name`, in any case: models made on Windows often differ from their files in that.
Path entry_like(const Path& folder, const Path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored))
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
            if (lowered(to_text(entry.path().filename())) == lowered(to_text(name)))
                return folder / entry.path().filename();
    return folder / name;
}

/// Where a reference points, then where its file usually is when it was written on another machine.
std::vector<Path> likely_places(const Path& model, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    if (reference.starts_with("file://"))
        reference.erase(0, 7);
    const Path written = to_path(reference);
    const Path folder = model.parent_path();
    Path direct = written.has_root_path() ? written.root_path() : folder;
    for (const Path& part : written.relative_path())
        direct = entry_like(direct, part);
    std::vector<Path> places{entry_like(folder, written.filename())};
    for (const Path& beside : {Path("textures"), Path("../textures"), model.stem().concat(".fbm")})
        places.push_back(entry_like(entry_like(folder / beside.parent_path(), beside.filename()), written.filename()));
    places.insert(places.begin(), direct);
    return places;
}

/// Counted from the text, since Assimp would take minutes and gigabytes to find that there are too many.
double obj_triangles(std::string_view text) {
    double triangles = 0;
    for (auto face = text.find("\nf"); face != std::string_view::npos; face = text.find("\nf", face + 1)) {
        int corners = 0;
        for (std::size_t at = face + 2; text[at] != '\n' && text[at] != '#'; ++at)
            corners += (text[at - 1] == ' ' || text[at - 1] == '\t') && text[at] > ' ';
        triangles += std::max(corners - 2, 0);
    }
    return triangles;
}

} // namespace

std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = uri.data() + at + 1;
        const bool escaped =
            uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        text += escaped ? static_cast<char>(byte) : uri[at];
        at += escaped ? 2 : 0;
    }
    return text;
}

void ModelFiles::set_main(std::string_view extension, std::string bytes) {
    main_name_ = fmt::format("model{}", extension);
    bytes_read_ += bytes.size();
    add(main_name_, std::move(bytes));
}

void ModelFiles::read_main(std::string_view extension) {
    std::string bytes = read_bytes(file_, model_limit_mb);
    if (bytes.empty())
        fail("is empty");
    if (extension == ".obj") {
        bytes = decode_text(bytes) + '\n';
        require_few_enough(obj_triangles(bytes));
    }
    set_main(extension, std::move(bytes));
}

void ModelFiles::require_few_enough(double triangles) const {
    if (triangles > model_limit_triangles)
        fail(fmt::format("has {:.0f} triangles, past the limit of 10 million", triangles));
}

std::optional<std::string> ModelFiles::read_referenced(std::string_view reference) {
    std::vector<Path> searched;
    for (const std::string& spelling : {percent_decoded(reference), std::string(reference)})
        for (const Path& place : likely_places(file_, spelling)) {
            sources_.insert(to_text(place));
            searched.push_back(place.parent_path() / ".");
            std::error_code ignored;
            if (!fs::is_regular_file(place, ignored))
                continue;
            bytes_read_ += fs::file_size(place, ignored);
            if (bytes_read_ > model_limit_mb << 20U)
                fail(fmt::format("with {}, it is larger than the limit of 1 GB for a model", excerpt(reference)));
            return read_bytes(place, model_limit_mb);
        }
    // It may turn up in another letter case, which only its folder's date would show.
    for (const Path& folder : searched)
        sources_.insert(to_text(folder));
    return std::nullopt;
}

std::unique_ptr<Assimp::IOSystem> ModelFiles::io_system() {
    return std::make_unique<HeldFiles>(*this);
}

const std::string* ModelFiles::open(const std::string& name) {
    const std::string key = name.starts_with("./") ? name.substr(2) : name;
    // The one kind of file that Assimp fetches for itself. A missing one is given as empty, to be reported only once.
    if (!held_.contains(key) && lowered(key).ends_with(".mtl")) {
        std::optional<std::string> bytes = read_referenced(key);
        if (!bytes)
            bytes = read_referenced(to_text(file_.stem()) + ".mtl");
        if (!bytes)
            warn(fmt::format("the material file {} is missing, so the model has no colours", excerpt(key)));
        add(key, decode_text(bytes.value_or("")) + std::string(8, '\n')); // Assimp refuses anything shorter
    }
    const auto found = held_.find(key);
    return found == held_.end() ? nullptr : &found->second;
}

void ModelFiles::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", to_text(file_), cause));
}

void ModelFiles::warn(std::string_view cause) {
    if (std::string warning = fmt::format("{}: {}", to_text(file_), cause); std::ranges::count(warnings_, warning) == 0)
        warnings_.push_back(std::move(warning));
}

} // namespace feelbench
