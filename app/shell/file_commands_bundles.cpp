#include "app/shell/file_commands.h"

#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "app/shell/main_window.h"
#include "app/widgets/messages.h"
#include "core/sharing/bundle.h"

#include <QtWidgets>

namespace feelbench {

bool FileCommands::open_bundle(const Path& file) {
    const QString failure = tr("The bundle cannot be opened");
    // A bad file is refused before the user is asked to give anything up for it.
    std::optional<Bundle> bundle;
    if (Warnings repeated_on_opening; !try_or_show_error(&window_, failure, [&] {
            bundle = Bundle::read(file, repeated_on_opening);
        }) || !may_discard(bundle->has_pinned() ? Document::all_parts() : Document::Parts{Part::level, Part::preset}))
        return false;
    return try_or_show_error(&window_, failure, [&] {
        open_unpacked(*bundle, file);
        remember(file);
    });
}

void FileCommands::open_unpacked(const Bundle& bundle, const Path& file) {
    const Path documents = path_of(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const Path folder = bundle.unpack(documents / "Feelbench", to_text(file.stem()));
    const Path preset = folder / bundle_preset;
    const std::vector<BundleTake>& takes = bundle.takes();
    const auto finish = [this, folder, preset, file, has_pinned = bundle.has_pinned(), count = takes.size(),
                         first = takes.empty() ? std::nullopt : std::optional(takes.front())] {
        if (!document_.file(Part::preset).is_at(preset))
            return;
        if (has_pinned)
            try_or_show_error(&window_, tr("Preset B cannot be opened"),
                              [&] { document_.pin_file(to_text(folder / bundle_pinned)); });
        if (first) {
            playback_.pause();
            playback_.restart_from(first->start);
            playback_.revise_take(first->tape);
            playback_.play();
        }
        const QString more = count > 1 ? tr(" Its %1 takes are in the folder “takes” there.").arg(count) : QString();
        document_.notify(tr("Unpacked %1 into %2.").arg(qt_path(file.filename()), qt_path(folder)) + more);
    };
    // With meshes the preset arrives later, or never.
    disconnect(bundle_arrival_);
    bundle_arrival_ = connect(&document_, &Document::opened, this, finish, Qt::SingleShotConnection);
    document_.open_preset(to_text(preset), to_text(folder / bundle_level));
}

} // namespace feelbench
