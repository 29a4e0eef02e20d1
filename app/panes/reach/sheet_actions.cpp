#include "app/panes/reach/sheet_actions.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/reach/sheet_pdf.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "core/io/output_file.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QAction* sheet_action(QObject* owner, const char* name, const QString& text, const QString& brief,
                      const QString& help) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setIconText(brief);
    action->setToolTip(help);
    return action;
}

} // namespace

SheetActions::SheetActions(Document& document, QWidget* parent)
    : QObject(parent), save_pdf(sheet_action(this, "sheet_pdf", tr("&Metrics Sheet as PDF…"), tr("Sheet PDF"),
                                             tr("Save the gaps and clearances to build a level to"))),
      save_csv(
          sheet_action(this, "sheet_csv", tr("Metrics Sheet as CS&V…"), tr("CSV"), tr("Save the same as a table"))),
      build_gym(sheet_action(this, "build_gym", tr("Build a &Gym"), tr("Build a Gym"),
                             tr("Open a new level with an obstacle of each of those sizes"))),
      document_(document), window_(parent) {
    connect(save_pdf, &QAction::triggered, this, [this] { save("metrics-sheet.pdf", sheet_pdf); });
    connect(save_csv, &QAction::triggered, this, [this] { save("metrics-sheet.csv", sheet_csv); });
    connect(build_gym, &QAction::triggered, this,
            [this] { measure_then([this](const MetricsSheet& sheet) { emit gym_built(gym_for(sheet)); }); });
    connect(&job_, &Job::failed, this,
            [this](const QString& cause) { show_error(window_, tr("The sheet cannot be measured"), cause); });
}

void SheetActions::measure_then(std::function<void(const MetricsSheet&)> use) {
    const auto work = [preset = document_.preset()](JobControl& control) {
        if (const auto fault = find_divergence(preset))
            throw Error(fault->key + ": " + fault->cause);
        return measure_sheet(preset, [&](double done) { return control.report(done); });
    };
    job_.start(work, std::move(use));
}

void SheetActions::save(const QString& suggestion, std::string (*render)(const MetricsSheet&)) {
    ask_to_save(window_, tr("Save the Metrics Sheet"), suggestion, [this, render](const Path& file) {
        measure_then([this, render, file](const MetricsSheet& sheet) {
            if (try_or_show_error(window_, tr("The sheet cannot be saved"), [&] { write_file(file, render(sheet)); }))
                document_.notify(tr("Saved %1").arg(qt_path(file)));
        });
    });
}

} // namespace feelbench
