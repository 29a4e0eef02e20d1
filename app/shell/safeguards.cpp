#include "app/shell/workbench.h"

#include "app/document/qt_text.h"
#include "app/recovery/autosave.h"
#include "app/recovery/file_watch.h"
#include "app/shell/banner.h"
#include "app/widgets/messages.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"

#include <QStandardPaths>

namespace feelbench {
namespace {

using Leftovers = std::vector<std::shared_ptr<Leftover>>;

void recover(Workbench& bench, Autosave& autosave, Leftover& leftover) {
    const Contents contents = leftover.contents();
    Tape take = leftover.take();
    bench.document.open(contents);
    bench.document.loading().wait();
    if (bench.document.level() != contents.level)
        return; // a mesh failed, and has been reported
    const double end = take.duration();
    bench.playback.set_take(std::move(take));
    bench.playback.seek(end);
    if (autosave.flush())
        leftover.discard();
}

/// One at a time, so that several do not crowd out the view.
void offer_recovery(Workbench& bench, Autosave& autosave, Leftovers leftovers) {
    if (leftovers.empty())
        return;
    const std::shared_ptr<Leftover> newest = leftovers.front();
    const Leftovers older(leftovers.begin() + 1, leftovers.end());
    const auto accept = [&bench, &autosave, leftovers, newest] {
        if (!bench.files.may_discard())
            return offer_recovery(bench, autosave, leftovers);
        attempt(&bench.window, QObject::tr("The work cannot be recovered"), [&] { recover(bench, autosave, *newest); });
    };
    const auto refuse = [&bench, &autosave, newest, older] {
        newest->discard();
        offer_recovery(bench, autosave, older);
    };
    bench.window.banner().ask(
        "recovery",
        QObject::tr("Feelbench was stopped with unsaved work (%1).").arg(newest->time().toString("d MMM, HH:mm")),
        {{QObject::tr("Recover"), accept}, {QObject::tr("Discard"), refuse}});
}

/// One of the document's two files.
struct Followed {
    QString id;
    const Path& (Document::*file)() const;
    bool (Document::*modified)() const;
    void (*reload)(Document&);
};

void reload_outside_change(Workbench& bench, const Followed& followed, const Path& file) {
    Document& document = bench.document;
    if ((document.*followed.file)() != file)
        return;
    try {
        document.notify(QObject::tr("Reloaded %1, which was changed outside.").arg(qt_path(file.filename())));
        followed.reload(document);
    } catch (const Error& error) {
        document.notify(QObject::tr("Not reloaded. %1").arg(qt_text(error.what())), Document::Severity::warning);
    }
}

void follow_file(Workbench& bench, const Followed& followed) {
    Document& document = bench.document;
    auto* watch = new FileWatch(&bench.window);
    const auto aim = [&bench, &document, watch, followed] {
        const Path& file = (document.*followed.file)();
        if (file != watch->file() || !(document.*followed.modified)())
            bench.window.banner().withdraw(followed.id);
        watch->watch(is_built_in(file) || is_model_file(file) ? Path() : file);
    };
    QObject::connect(&document, &Document::files_changed, watch, aim);
    QObject::connect(watch, &FileWatch::removed, watch, [&document, watch] {
        document.notify(
            QObject::tr("%1 has been moved or deleted. Save to write it again.").arg(qt_path(watch->file())),
            Document::Severity::warning);
    });
    QObject::connect(watch, &FileWatch::changed, watch, [&bench, &document, watch, followed] {
        const auto reload = [&bench, followed, file = watch->file()] { reload_outside_change(bench, followed, file); };
        if (!(document.*followed.modified)())
            return reload();
        bench.window.banner().ask(
            followed.id,
            QObject::tr("%1 was changed outside, and has unsaved edits here.").arg(qt_path(watch->file().filename())),
            {{QObject::tr("Reload"), reload}, {QObject::tr("Keep Mine"), {}}});
    });
    aim();
}

} // namespace

void add_safeguards(Workbench& bench) {
    const Path root = path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    auto* autosave = new Autosave(bench.document, bench.playback, root, &bench.window);
    offer_recovery(bench, *autosave, Leftover::claim_all(root));
    follow_file(bench, {"preset_outside", &Document::preset_file, &Document::preset_modified,
                        [](Document& document) { document.reload_preset(); }});
    follow_file(bench, {"level_outside", &Document::level_file, &Document::level_modified,
                        [](Document& document) { document.open_level(to_text(document.level_file())); }});
}

} // namespace feelbench
