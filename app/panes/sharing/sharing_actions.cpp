#include "app/panes/sharing/sharing_actions.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/sharing/report_pdf.h"
#include "app/playback/playback.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/typing.h"
#include "core/io/counted.h"
#include "core/io/output_file.h"
#include "core/levels/mesh_files.h"
#include "core/runs/files_in_use.h"
#include "core/sharing/bundle.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// With none, a take's graphs would be flat.
bool has_a_move(const Tape& tape) {
    return std::ranges::any_of(tape.rows, [](const Tape::Row& row) {
        return row.input.move != Vec2(0) || row.input.jump || row.input.target != Vec2(0);
    });
}

QString name_or_untitled(const std::string& name) {
    return name.empty() ? QObject::tr("Untitled") : qt_text(excerpt(name)).simplified();
}

QString bundle_contents(const Document& document, const Playback& playback, const QStringList& take_files) {
    QStringList lines{QObject::tr("Preset: %1").arg(name_or_untitled(document.preset().name))};
    if (document.pinned())
        lines << QObject::tr("Preset B: %1").arg(name_or_untitled(document.pinned()->name));
    const auto with = [](std::size_t count, std::string_view noun) {
        return count == 0 ? QString() : qt_text(", with " + counted(count, noun));
    };
    lines << QObject::tr("Level: %1").arg(name_or_untitled(document.level().name)) +
                 with(mesh_files(document.level()).size(), "mesh file");
    if (const ModelParams& model = document.preset().model; !model.file.empty())
        lines << QObject::tr("Model: %1").arg(qt_path(to_path(model.file).filename())) +
                     with(model.clip_file_list().size(), "clip file");
    QStringList takes;
    if (has_any_input(playback.take()))
        takes << QObject::tr("the one on the timeline (%1 s)").arg(playback.duration(), 0, 'f', 1);
    constexpr qsizetype most_named = 8;
    for (const QString& file : take_files.mid(0, most_named))
        takes << QFileInfo(file).fileName();
    if (take_files.size() > most_named)
        takes << QObject::tr("%1 more").arg(take_files.size() - most_named);
    lines << QObject::tr("Takes: %1").arg(takes.empty() ? QObject::tr("none") : takes.join(", "));
    return lines.join('\n');
}

} // namespace

SharingActions::SharingActions(Document& document, Playback& playback, std::function<QStringList()> channels,
                               QWidget* window)
    : QObject(window), save_bundle(new QAction(tr("Save B&undle…"), this)),
      save_report(new QAction(tr("A and &B Report as PDF…"), this)), document_(document), playback_(playback),
      channels_(std::move(channels)), window_(window) {
    save_bundle->setObjectName("save_bundle");
    save_report->setObjectName("save_report");
    connect(save_bundle, &QAction::triggered, this, [this] {
        commit_typing();
        playback_.pause();
        ask_about_bundle({});
    });
    connect(save_report, &QAction::triggered, this, [this] {
        commit_typing();
        playback_.pause();
        ask_to_save(window_, tr("Save the A and B Report"), "a-and-b.pdf",
                    [this](const Path& file) { write_report(file); });
    });
    // One at a time, since starting a job cancels the last.
    const auto enable = [this] {
        save_bundle->setEnabled(!job_.running());
        save_report->setEnabled(!job_.running() && document_.pinned().has_value());
    };
    connect(&document, &Document::pinned_changed, this, enable);
    connect(&job_, &Job::running_changed, this, enable);
    enable();
    connect(&job_, &Job::failed, this,
            [this](const QString& cause) { show_error(window_, tr("The file cannot be saved"), cause); });
}

void SharingActions::ask_about_bundle(const QStringList& take_files) {
    QMessageBox box(QMessageBox::NoIcon, tr("Save Bundle"), {}, QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("A bundle is one file that opens on another machine. This one will hold:") + "\n\n" +
                bundle_contents(document_, playback_, take_files));
    const QPushButton* add = box.addButton(tr("Add &Takes…"), QMessageBox::ActionRole);
    QPushButton* save = box.addButton(tr("&Save…"), QMessageBox::AcceptRole);
    box.setDefaultButton(save);
    box.exec();
    if (box.clickedButton() == add) {
        QStringList more =
            take_files + QFileDialog::getOpenFileNames(window_, tr("Add Takes"), {}, tr("Takes (*.csv *.tsv *.txt)"));
        more.removeDuplicates();
        ask_about_bundle(more);
    } else if (box.clickedButton() == save) {
        const Path& own = document_.preset_file();
        ask_to_save(window_, tr("Save Bundle"),
                    (own.empty() ? "bundle" : qt_path(own.stem())) + qt_text(bundle_extension),
                    [this, take_files](const Path& file) { write_bundle(file, take_files); });
    }
}

void SharingActions::write_bundle(const Path& file, const QStringList& take_files) {
    SharedWork work{document_.preset(), document_.pinned(), document_.level()};
    if (has_any_input(playback_.take()))
        work.takes.push_back({"take", playback_.take(), playback_.start()});
    const auto pack = [work = std::move(work), take_files](JobControl&) mutable {
        Warnings warnings;
        for (const QString& name : take_files)
            work.takes.push_back({to_text(path_of(name).stem()), read_tape(path_of(name), warnings)});
        std::string bytes = bundle_bytes(std::move(work), warnings);
        return std::pair(std::move(bytes), std::move(warnings));
    };
    job_.start(pack, [this, file](const std::pair<std::string, Warnings>& packed) {
        write(file, packed.first);
        for (const std::string& warning : packed.second)
            document_.notify_warning(qt_text(warning));
    });
}

void SharingActions::write_report(const Path& file) {
    if (!document_.pinned())
        throw Error("no preset is pinned as B");
    document_.files_in_use().require_not_among(file, "the report");
    std::vector<std::string> keys;
    for (const QString& key : channels_())
        keys.push_back(key.toStdString());
    const auto measure = [a = document_.preset(), b = *document_.pinned(), keys,
                          take = Playthrough{playback_.world(), playback_.take()}](JobControl& control) {
        return compare_presets(a, b, has_a_move(take.tape) ? &take : nullptr, keys,
                               [&](double done) { return control.report(done); });
    };
    job_.start(measure, [this, file](const AbReport& report) { write(file, report_pdf(report)); });
}

void SharingActions::write(const Path& file, const std::string& bytes) {
    if (try_or_show_error(window_, tr("The file cannot be saved"), [&] { write_file(file, bytes); }))
        document_.notify(tr("Saved %1").arg(qt_path(file)));
}

} // namespace feelbench
