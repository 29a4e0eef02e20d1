#include "app/panes/presets/catalogue.h"

#include "app/document/qt_text.h"
#include "app/widgets/param_text.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feelbench {
namespace {

/// A built-in's JSON, unchecked: reading them all in full would slow the start. One that cannot be read is still
/// listed, and says why when it is opened.
QJsonObject glance_at(const Path& file) {
    QFile stored(qt_path(file));
    return stored.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(stored.readAll()).object() : QJsonObject();
}

QString title_for(const QJsonObject& json, const std::string& file_name) {
    const QString own_name = json["name"].toString();
    return own_name.isEmpty() ? choice_text(file_name) : own_name;
}

/// The category that lists the name, or else the one for the rest of its kind.
qsizetype category_for(const QJsonArray& plan, const QString& name, const QJsonObject& preset) {
    qsizetype rest = 0;
    for (qsizetype index = 0; index < plan.size(); ++index) {
        const QJsonObject category = plan[index].toObject();
        if (QDir::match(category["presets"].toVariant().toStringList(), name))
            return index;
        if (category["rest"] == (preset["agents"].toArray().empty() ? "without agents" : "with agents"))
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
        const QJsonObject preset = glance_at(file);
        categories[category_for(plan, qt_text(name), preset)].entries.push_back(
            {file, title_for(preset, name), preset["description"].toString()});
    }
    std::erase_if(categories, [](const Category& category) { return category.entries.empty(); });
    return categories;
}

} // namespace

const std::vector<Category>& built_in_categories() {
    static const std::vector<Category> categories = read_categories();
    return categories;
}

std::vector<CatalogueEntry> built_in_level_entries() {
    std::vector<CatalogueEntry> entries;
    for (const std::string& name : built_in_levels.names()) {
        const Path file = built_in_levels.file(name);
        entries.push_back({file, title_for(glance_at(file), name)});
    }
    return entries;
}

} // namespace feelbench
