#include "app/export/exporter.h"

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
};

ExportOutcome export_now(const ExportTarget& target, const ExportRequest& request, ChangedFiles changed) {
    if (const auto fault = find_divergence(request.preset))
        throw Error(fmt::format("{}: {}", fault->key, fault->cause));
    const Export made = make_export(target, request);
    if (changed == ChangedFiles::refuse)
        if (auto blocking = changed_files(request.folder, made.files); !blocking.empty())
            return {std::move(blocking)};
    return {{}, write_export(request.folder, made.files, changed)};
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
    emit linked_changed(linked);
    note_edit();
}

void Exporter::run(const Destination& destination, ChangedFiles changed, bool by_link) {
    by_link_ = by_link;
    ExportRequest request{document_.preset(), destination.folder, document_.world()};
    if (destination.with_take)
        request.tape = playback_.take();
    job_.start([=](JobControl&) { return export_now(*destination.target, request, changed); },
               [this, destination, by_link](const ExportOutcome& outcome) {
                   if (!outcome.blocking.empty()) {
                       emit blocked(qt_texts(outcome.blocking));
                       return;
                   }
                   last_ = destination;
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
    // While the user's work is set aside, what is open is a lesson's scene.
    if (job_.running())
        note_edit();
    else if (linked_ && last_ && !document_.is_set_aside())
        run(*last_, ChangedFiles::keep, true);
}

void Exporter::report_link(const WrittenExport& result) {
    if (!result.outdated.empty())
        document_.notify(
            tr("Live link: %1 was changed outside Feelbench, and is left alone. Export again to replace it.")
                .arg(qt_texts(result.outdated).join(", ")),
            Document::Severity::warning);
    else if (!result.written.empty())
        document_.notify(tr("Live link: updated %1").arg(qt_path(last_->folder)));
}

} // namespace feelbench
