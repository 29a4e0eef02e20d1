#include "app/document/readable_text.h"

#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/mesh_files.h"
#include "core/runs/preset_file.h"

namespace feelbench {

std::string readable_text(const Preset& preset, const Path& file) {
    std::string text = preset_text(moved_to(preset, file.parent_path()));
    Warnings ignored;
    parse_preset(JsonFile(text, to_text(file.filename())), file.parent_path(), ignored);
    return text;
}

std::string readable_text(const Level& level, const Path& file) {
    std::string text = fitting_level_text(level, file.parent_path());
    Level checked = level;
    const std::set<Path> missing = missing_meshes(level);
    std::erase_if(checked.solids, [&](const Solid& solid) {
        return solid.shape == Shape::mesh && missing.contains(level.mesh_file(solid));
    });
    Warnings ignored;
    parse_level(
        JsonFile(missing.empty() ? text : fitting_level_text(checked, file.parent_path()), to_text(file.filename())),
        file.parent_path(), ignored);
    return text;
}

std::set<Path> missing_meshes(const Level& level) {
    std::set<Path> files = mesh_files(level);
    std::error_code ignored;
    std::erase_if(files, [&](const Path& file) { return std::filesystem::exists(file, ignored); });
    return files;
}

std::string fitting_level_text(const Level& level, const Path& folder) {
    std::string text = level_text(level, folder);
    if (text.size() <= json_limit_mb << 20U)
        return text;
    // JSON has no line end inside its strings, so all the spaces after one are indentation.
    std::string unindented;
    bool indentation = false;
    for (const char letter : text) {
        indentation = letter == '\n' || (indentation && letter == ' ');
        if (!indentation)
            unindented += letter;
    }
    return unindented;
}

} // namespace feelbench
