#include "app/document/own_presets.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"

#include <QDir>
#include <QSettings>

namespace feelbench {
namespace {

constexpr auto own_presets_setting = "files/presets";

} // namespace

std::vector<OwnPreset> own_presets() {
    QFileInfoList files;
    for (const QString& file : QSettings().value(own_presets_setting).toStringList())
        if (const QFileInfo info(file); info.isFile())
            files << info;
    std::vector<OwnPreset> presets;
    presets.reserve(files.size());
    for (const QFileInfo& file : files) {
        const QString name = file.fileName();
        const bool shares_name = std::ranges::count(files, name, &QFileInfo::fileName) > 1;
        presets.push_back(
            {path_of(file.filePath()), shares_name ? QString("%1 (%2)").arg(name, file.dir().dirName()) : name});
    }
    std::ranges::sort(presets, {}, [](const OwnPreset& preset) { return preset.title.toLower(); });
    return presets;
}

void remember_own_preset(const Path& file) {
    constexpr int most_kept = 30;
    QSettings settings;
    QStringList files = settings.value(own_presets_setting).toStringList();
    if (file.empty() || is_built_in(file) || files.value(0) == qt_path(file))
        return;
    files.removeAll(qt_path(file));
    files.prepend(qt_path(file));
    settings.setValue(own_presets_setting, files.mid(0, most_kept));
}

} // namespace feelbench
