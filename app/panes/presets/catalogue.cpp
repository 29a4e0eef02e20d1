#include "app/panes/presets/catalogue.h"

#include "app/document/qt_text.h"
#include "app/widgets/param_text.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feelbench {
namespace {

/// A built-in that cannot be read is still listed, and says why when it is opened.
template <class Kind>
Kind read_or_blank(Kind (*read)(const Path&, Warnings&), const Path& file) {
    try {
        Warnings ignored;
        return read(file, ignored);
    } catch (const Error&) {
        return {};
    }
}

QString title_for(const std::string& own_name, const std::string& file_name) {
    return own_name.empty() ? choice_text(file_name) : qt_text(own_name);
}

/// The category that lists the name, or else the one for the rest of its kind.
qsizetype category_for(const QJsonArray& plan, const QString& name, const Preset& preset) {
    qsizetype rest = 0;
    for (qsizetype index = 0; index < plan.size(); ++index) {
        const QJsonObject category = plan[index].toObject();
        if (QDir::match(category["presets"].toVariant().toStringList(), name))
            return index;
        if (category["rest"] == (preset.agents.empty() ? "without agents" : "with agents"))
            rest = index;
    }
    return rest;
}

std::vector<Category> read_categories() {
    const std::string text = read_text(data_folder() / "resources" / "preset_categories.json", 1);
    const QJsonArray plan = QJsonDocument::fromJson(QByteArray::fromStdString(text)).array();
    std::vector<Category> categories(std::max<qsizetype>(plan.size(), 1));
    for (qsizetype index = 0; index < plan.size(); ++index)
        categories[index].title = plan[index].toObject().value("title").toString();
    for (const std::string& name : built_in_presets.names()) {
        const Path file = built_in_presets.file(name);
        const Preset preset = read_or_blank(read_preset, file);
        categories[category_for(plan, qt_text(name), preset)].entries.push_back(
            {file, title_for(preset.name, name), qt_text(preset.description)});
    }
    std::erase_if(categories, [](const Category& category) { return category.entries.empty(); });
    return categories;
}

std::vector<CatalogueEntry> read_level_entries() {
    std::vector<CatalogueEntry> entries;
    for (const std::string& name : built_in_levels.names()) {
        const Path file = built_in_levels.file(name);
        entries.push_back({file, title_for(read_or_blank(read_level, file).name, name)});
    }
    return entries;
}

} // namespace

const std::vector<Category>& built_in_categories() {
    static const std::vector<Category> categories = read_categories();
    return categories;
}

const std::vector<CatalogueEntry>& built_in_level_entries() {
    static const std::vector<CatalogueEntry> entries = read_level_entries();
    return entries;
}

} // namespace feelbench
