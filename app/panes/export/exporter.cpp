#include "app/panes/export/exporter.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "core/runs/files_in_use.h"

namespace feelbench {
namespace {

/// Often enough to follow a dragged slider, and about as often as a game looks at the file.
constexpr int link_interval_ms = 200;

struct ExportOutcome {
    std::vector<std::string> blocking;
    std::string in_use;
    WrittenExport written;
    DiskFile manifest;
};

ExportOutcome export_now(const ExportTarget& target, const ExportRequest& request, ChangedFiles changed,
                         const FilesInUse& open) {
    if (const auto fault = find_divergence(request.preset))
        throw Error(fmt::format("{}: {}", fault->key, fault->cause));
    const Export made = make_export(target, request);
    if (changed != ChangedFiles::keep) {
        const std::vector<std::string> blocking = changed_files(request.folder, made.files);
        for (const std::string& name : blocking)
            if (const auto role = open.role_of(request.folder / to_path(name)))
                return {blocking, fmt::format("{} is {}", name, *role)};
        if (changed == ChangedFiles::refuse && !blocking.empty())
            return {blocking};
    }
    return {{}, {}, write_export(request.folder, made.files, changed), DiskFile(request.folder / export_manifest)};
}

QStringList qt_texts(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << qt_text(text);
    return list;
}

} // namespace

Exporter::Exporter(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    throttle_.setSingleShot(true);
    throttle_.setInterval(link_interval_ms);
    connect(&throttle_, &QTimer::timeout, this, &Exporter::follow_edit);
    connect(&document, &Document::preset_changed, this, &Exporter::note_edit);
    connect(&document, &Document::world_changed, this, &Exporter::note_edit);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        if (by_link_)
            document_.notify(tr("Live link: %1").arg(message), Document::Severity::warning);
        else
            emit failed(message);
    });
}

void Exporter::start(const Destination& destination, ChangedFiles changed) {
    run(destination, changed, false);
}

void Exporter::set_linked(bool linked) {
    if (std::exchange(linked_, linked) == linked)
        return;
    if (!can_link())
        last_.reset();
    emit linked_changed(linked);
    note_edit();
}

bool Exporter::can_link() const {
    if (!last_ || document_.is_set_aside())
        return last_.has_value();
    return last_->opening == document_.opening() &&
           (last_->level_opening == document_.level_opening() || !last_->destination.target->carries_level);
}

void Exporter::end_link(const QString& reason) {
    document_.notify_warning(tr("Live Link is off, since %1. %2 is left as it was; export again to link to it.")
                                 .arg(reason, qt_path(last_->destination.folder)));
    last_.reset();
    set_linked(false);
}

void Exporter::run(const Destination& destination, ChangedFiles changed, bool by_link) {
    by_link_ = by_link;
    ExportRequest request{document_.preset(), destination.folder, document_.world()};
    if (destination.with_take) {
        request.world = playback_.world();
        request.tape = playback_.take();
    }
    job_.start([=, open = document_.files_in_use()](
                   JobControl&) { return export_now(*destination.target, request, changed, open); },
               [this, destination, by_link, opening = document_.opening(),
                level = document_.level_opening()](const ExportOutcome& outcome) {
                   if (!outcome.blocking.empty()) {
                       emit blocked(qt_texts(outcome.blocking), qt_text(outcome.in_use));
                       return;
                   }
                   last_ = {destination, opening, level, outcome.manifest};
                   if (by_link)
                       report_link(outcome.written);
                   else
                       emit exported(outcome.written);
               });
}

void Exporter::note_edit() {
    if (linked_ && !throttle_.isActive())
        throttle_.start();
}

void Exporter::follow_edit() {
    if (job_.running())
        return note_edit();
    // While the user's work is set aside, what is open is a lesson's scene.
    if (!linked_ || !last_ || document_.is_set_aside())
        return;
    if (!can_link())
        end_link(last_->opening == document_.opening() ? tr("another level was opened")
                                                       : tr("another preset was opened"));
    else if (last_->manifest.state() == DiskFile::State::changed)
        end_link(tr("something else has exported to its folder"));
    else
        run(last_->destination, ChangedFiles::keep, true);
}

void Exporter::report_link(const WrittenExport& result) {
    if (!result.warning.empty() && std::ranges::count(result.written, "scene.json") > 0)
        document_.notify_warning(tr("Live link: %1").arg(qt_text(result.warning)));
    else if (!result.outdated.empty())
        document_.notify(
            tr("Live link: %1 was changed outside Feelbench, and is left alone. Export again to replace it.")
                .arg(qt_texts(result.outdated).join(", ")),
            Document::Severity::warning);
    else if (!result.written.empty())
        document_.notify(tr("Live link: updated %1").arg(qt_path(last_->destination.folder)));
}

} // namespace feelbench
