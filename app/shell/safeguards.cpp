#include "app/shell/workbench.h"

#include "app/document/qt_text.h"
#include "app/playback/autosave.h"
#include "app/shell/banner.h"
#include "app/widgets/messages.h"

#include <QStandardPaths>

namespace feelbench {
namespace {

using RecoveryFiles = std::vector<std::shared_ptr<RecoveryFile>>;

void recover(Workbench& bench, Autosave& autosave, RecoveryFile& file) {
    Recovered recovered = file.read();
    const int before = bench.document.opening();
    bench.document.open(recovered.contents);
    bench.document.loading().wait();
    if (bench.document.opening() == before)
        return; // the failure has been reported
    const double end = recovered.take.duration();
    bench.playback.set_take(std::move(recovered.take));
    bench.playback.seek(end);
    if (!recovered.problems.isEmpty()) {
        recovered.problems << QObject::tr("The copy is kept, and will be offered again the next time.");
        show_error(&bench.window, QObject::tr("Some of the work could not be recovered"),
                   recovered.problems.join("\n\n"));
    } else if (autosave.flush()) {
        file.discard();
    }
}

/// One at a time, so that several do not crowd out the view.
void offer_recovery(Workbench& bench, Autosave& autosave, const RecoveryFiles& files) {
    if (files.empty())
        return;
    const std::shared_ptr<RecoveryFile>& newest = files.front();
    const RecoveryFiles older(files.begin() + 1, files.end());
    const auto accept = [&bench, &autosave, files, newest] {
        if (!bench.files.may_discard(Document::all_parts()))
            return offer_recovery(bench, autosave, files);
        try_or_show_error(&bench.window, QObject::tr("The work cannot be recovered"),
                          [&] { recover(bench, autosave, *newest); });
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

QString outside_question_id(Document::Part part) {
    return part == Document::Part::level ? "level_outside" : "preset_outside";
}

void ask_about_outside_change(Workbench& bench, Document::Part part) {
    Document& document = bench.document;
    const auto reload = [&bench, &document, part] {
        try_or_show_error(&bench.window, QObject::tr("The file cannot be reloaded"), [&] {
            // The answer gives up this part's edits, but not those of a level that goes with it.
            Document::Parts others = document.lost_by_reloading(part);
            std::erase(others, part);
            if (bench.files.may_discard(others))
                document.reload(part);
        });
    };
    bench.window.banner().ask(
        outside_question_id(part),
        QObject::tr("%1 was changed outside, and there are unsaved edits here.")
            .arg(qt_path(document.file(part).path().filename())),
        {{QObject::tr("Reload"), reload}, {QObject::tr("Keep Mine"), [&document, part] { document.keep_mine(part); }}});
}

void ask_about_outside_changes(Workbench& bench) {
    Document& document = bench.document;
    Banner& banner = bench.window.banner();
    QObject::connect(&document, &Document::changed_outside, &banner,
                     [&bench](Document::Part part) { ask_about_outside_change(bench, part); });
    QObject::connect(&document, &Document::files_changed, &banner, [&document, &banner] {
        for (const Document::Part part : {Document::Part::preset, Document::Part::level})
            if (const QString id = outside_question_id(part);
                banner.is_asking(id) && document.file(part).state() != DiskFile::State::changed)
                banner.withdraw(id);
    });
}

void ask_about_held_loading(Workbench& bench) {
    static constexpr auto id = "loading_held";
    Banner& banner = bench.window.banner();
    const auto ask = [&bench, &banner](const QString& file, const Document::Parts& replaced,
                                       const std::function<void()>& finish) {
        const auto open = [&bench, replaced, finish] {
            if (bench.files.may_discard(replaced))
                finish();
        };
        banner.ask(id, QObject::tr("%1 is not open yet, since you made edits while it was loading.").arg(file),
                   {{QObject::tr("Open It"), open}});
    };
    QObject::connect(&bench.document, &Document::loading_held, &banner, ask);
    QObject::connect(&bench.document, &Document::opened, &banner, [&banner] { banner.withdraw(id); });
}

} // namespace

void add_safeguards(Workbench& bench) {
    const Path root = path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    auto* autosave = new Autosave(bench.document, bench.playback, root, &bench.window);
    offer_recovery(bench, *autosave, RecoveryFile::claim_all(root));
    ask_about_outside_changes(bench);
    ask_about_held_loading(bench);
}

} // namespace feelbench
