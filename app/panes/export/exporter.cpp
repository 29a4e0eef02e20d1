#include "app/panes/export/exporter.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"

namespace feelbench {
namespace {

/// Often enough to follow a dragged slider, and about as often as a game looks at the file.
constexpr int link_interval_ms = 200;

struct ExportOutcome {
    std::vector<std::string> blocking;
    WrittenExport written;
    DiskFile manifest;
};

ExportOutcome export_now(const ExportTarget& target, const ExportRequest& request, ChangedFiles changed) {
    if (const auto fault = find_divergence(request.preset))
        throw Error(fmt::format("{}: {}", fault->key, fault->cause));
    const Export made = make_export(target, request);
    if (changed == ChangedFiles::refuse)
        if (auto blocking = changed_files(request.folder, made.files); !blocking.empty())
            return {std::move(blocking)};
    return {{}, write_export(request.folder, made.files, changed), DiskFile(request.folder / export_manifest)};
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
    return last_ && (last_->opening == document_.opening() || document_.is_set_aside());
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
    if (destination.with_take)
        request.tape = playback_.take();
    job_.start([=](JobControl&) { return export_now(*destination.target, request, changed); },
               [this, destination, by_link, opening = document_.opening()](const ExportOutcome& outcome) {
                   if (!outcome.blocking.empty()) {
                       emit blocked(qt_texts(outcome.blocking));
                       return;
                   }
                   last_ = {destination, opening, outcome.manifest};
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
        end_link(tr("another preset was opened"));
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
