#include "core/assets/import/assimp_files.h"

#include "core/io/text.h"

#include <assimp/MemoryIOWrapper.h>
#include <fmt/format.h>

namespace feelbench {
namespace {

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

AssimpFiles::AssimpFiles(ModelFiles& files) : files_(files) {
    std::string bytes = files.read_main();
    if (files.extension() == ".obj") {
        bytes = decode_text(bytes) + '\n';
        files.check_triangle_limit(obj_triangles(bytes));
    }
    contents_[main_name()] = std::move(bytes);
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    const std::string* bytes = find(name);
    return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                 : nullptr;
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

const std::string* AssimpFiles::find(const std::string& name) const {
    const std::string key = name.starts_with("./") ? name.substr(2) : name;
    // The one kind of file that Assimp fetches for itself. A missing one is given as empty, to be reported only once.
    if (!contents_.contains(key) && lowered(key).ends_with(".mtl")) {
        std::optional<std::string> bytes = files_.read_referenced(key);
        if (!bytes)
            bytes = files_.read_referenced(to_text(files_.file().stem()) + ".mtl");
        if (!bytes)
            files_.warn(fmt::format("the material file {} is missing, so the model has no colours", excerpt(key)));
        contents_[key] = decode_text(bytes.value_or("")) + std::string(8, '\n'); // Assimp refuses anything shorter
    }
    const auto found = contents_.find(key);
    return found == contents_.end() ? nullptr : &found->second;
}

} // namespace feelbench
