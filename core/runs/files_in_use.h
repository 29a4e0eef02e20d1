#pragma once

#include "core/levels/level.h"
#include "core/runs/preset.h"

namespace feelbench {

/// Files that are being read, and those that they name, whether or not they are needed just now. No output may replace
/// one, under any spelling of its path. A role is worded as "the preset's level".
class FilesInUse {
public:
    void add(const Path& file, std::string role);
    /// A level file with its meshes, or a model.
    void add_level(const Path& file, std::string role);
    void add_meshes(const Level& level);
    /// The preset's model and its clip files.
    void add_character(const Preset& preset);
    /// Those, and its level.
    void add_named_by(const Preset& preset);

    /// Nothing if `file` is none of them. It may import the models, to learn of their buffers and textures.
    std::optional<std::string> role_of(const Path& file) const;
    /// Throws if `file`, which `option` leads to, is one of them or a built-in file.
    void require_not_among(const Path& file, std::string_view option) const;

private:
    struct Entry {
        Path file;
        std::string role;
    };

    void add_meshes_in(const Path& level_file);

    std::vector<Entry> entries_;
};

/// False for a pipe, which can be read only once, and holds nothing that a write could lose.
bool is_stored_file(const Path& file);

} // namespace feelbench
