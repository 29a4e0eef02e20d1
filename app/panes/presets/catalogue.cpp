#include "app/panes/presets/catalogue.h"

#include "app/document/qt_text.h"
#include "app/widgets/param_editor.h"
#include "core/io/built_ins.h"
#include "core/sim/preset_file.h"
#include "core/world/level_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feelbench {
namespace {

/// One that cannot be read is still listed, and says why when it is opened.
template <class Read>
auto read_or_empty(const Path& file, Read read) {
    Warnings ignored;
    try {
        return read(file, ignored);
    } catch (const Error&) {
        return decltype(read(file, ignored)){};
    }
}

QString title_for(const std::string& own_name, const std::string& file_name) {
    return own_name.empty() ? choice_text(file_name) : qt_text(own_name);
}

/// The shelf that lists the name, or else the one for the rest of its kind.
qsizetype shelf_for(const QJsonArray& plan, const QString& name, const Preset& preset) {
    qsizetype rest = 0;
    for (qsizetype index = 0; index < plan.size(); ++index) {
        const QJsonObject shelf = plan[index].toObject();
        if (QDir::match(shelf["presets"].toVariant().toStringList(), name))
            return index;
        if (shelf["rest"] == (preset.agents.empty() ? "without agents" : "with agents"))
            rest = index;
    }
    return rest;
}

std::vector<Shelf> read_shelves() {
    const std::string text = read_text(data_folder() / "resources" / "preset_shelves.json", 1);
    const QJsonArray plan = QJsonDocument::fromJson(QByteArray::fromStdString(text)).array();
    std::vector<Shelf> shelves(std::max<qsizetype>(plan.size(), 1));
    for (qsizetype index = 0; index < plan.size(); ++index)
        shelves[index].title = plan[index].toObject().value("title").toString();
    for (const std::string& name : built_in_presets.names()) {
        const Path file = built_in_presets.file(name);
        const Preset preset = read_or_empty(file, read_preset);
        shelves[shelf_for(plan, qt_text(name), preset)].entries.push_back(
            {file, title_for(preset.name, name), qt_text(preset.description)});
    }
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.entries.empty(); });
    return shelves;
}

} // namespace

const std::vector<Shelf>& built_in_shelves() {
    static const std::vector<Shelf> shelves = read_shelves();
    return shelves;
}

std::vector<CatalogueEntry> built_in_level_entries() {
    std::vector<CatalogueEntry> entries;
    for (const std::string& name : built_in_levels.names()) {
        const Path file = built_in_levels.file(name);
        entries.push_back({file, title_for(read_or_empty(file, read_level).name, name)});
    }
    return entries;
}

} // namespace feelbench
