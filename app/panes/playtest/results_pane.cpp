#include "app/panes/playtest/results_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/playtest/results_summary.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/theme.h"
#include "core/io/counted.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/runs/files_in_use.h"

#include <QtWidgets>

namespace feelbench {
namespace {

int showing_id(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).toInt() - 1 : -1;
}

QTreeWidget* results_tree(const char* name, const QString& spoken) {
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(spoken);
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setIndentation(10);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    return tree;
}

template <class Parent>
QTreeWidgetItem& add_results_item(Parent* parent, const std::string& name, const std::string& detail = {}) {
    auto* item = new QTreeWidgetItem(parent, {qt_text(name).simplified(), qt_text(detail).simplified()});
    const QString tooltip = plain_tooltip(qt_text(trimmed(name + '\n' + detail)));
    for (const int column : {0, 1})
        item->setToolTip(column, tooltip);
    item->setForeground(1, theme().colors().muted);
    item->setFirstColumnSpanned(detail.empty());
    item->setExpanded(true);
    return *item;
}

QColor mishap_color(Mishap::Kind kind) {
    const Colors& colors = theme().colors();
    return std::array{colors.danger, colors.warning, colors.accent, colors.ghost}[static_cast<std::size_t>(kind)];
}

} // namespace

ResultsPane::ResultsPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), scene_(document, playback), soundness_(text_label({}, TextRole::muted)),
      summary_(new ResultsSummary), failures_(results_tree("failures", tr("Failures"))),
      players_(results_tree("players", tr("Players"))), save_(new QPushButton(tr("Save CSV…"))) {
    soundness_->setObjectName("soundness");
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(summary_, tr("Summary"));
    tabs->addTab(failures_, tr("Failures"));
    tabs->addTab(players_, tr("Players"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->addWidget(tabs, 1);
    layout->addWidget(soundness_);
    layout->addWidget(new JobBar(reading_, tr("Replaying the takes")));
    layout->addLayout(make_buttons());

    for (const QTreeWidget* tree : {failures_, players_})
        for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
            connect(tree, signal, this, [this](const QTreeWidgetItem* item) { play(showing_id(item)); });
    connect(summary_, &ResultsSummary::value_wanted, this, [this](const QString& key, double value) {
        document_.bring_back();
        document_.set_value(key.toStdString(), value);
    });
    connect(&document, &Document::preset_changed, this, &ResultsPane::learn);
    connect(&document, &Document::level_changed, this, &ResultsPane::draw);
    connect(&theme(), &Theme::changed, this, &ResultsPane::list_rows);
    for (const Job* job : {&reading_, &learning_})
        connect(job, &Job::failed, &document, &Document::notify_warning);
    show_results({});
}

QLayout* ResultsPane::make_buttons() {
    auto* add = new QPushButton(tr("Add Files…"));
    auto* clear = new QPushButton(tr("Clear"));
    connect(add, &QPushButton::clicked, this, &ResultsPane::choose_files);
    connect(clear, &QPushButton::clicked, this, [this] {
        reading_.cancel();
        files_.clear();
        scene_.leave();
        show_results({});
    });
    connect(save_, &QPushButton::clicked, this, [this] {
        ask_to_save(this, tr("Save the Results"), "results.csv", [this](const Path& file) {
            FilesInUse inputs = document_.files_in_use();
            for (const Path& read : files_)
                inputs.add(read, "a results file");
            inputs.require_not_among(file, "the table");
            write_file(file, results_csv(*results_));
        });
    });
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {add, save_, clear})
        row->addWidget(button);
    row->addStretch();
    return row;
}

void ResultsPane::choose_files() {
    std::vector<Path> paths;
    for (const QString& file :
         QFileDialog::getOpenFileNames(this, tr("Open Playtest Results"), {}, tr("Results (*.json)")))
        paths.push_back(path_of(file));
    if (!paths.empty())
        add_files(paths);
}

void ResultsPane::add_files(const std::vector<Path>& paths) {
    const auto join = [&] {
        std::vector<Path> all = files_;
        for (const Path& file : results_files(paths))
            if (std::ranges::count(all, resolved(file)) == 0)
                all.push_back(resolved(file));
        files_ = results_files(all);
    };
    if (!try_or_show_error(this, tr("The results cannot be opened"), join))
        return;
    const auto read = [files = files_](JobControl& control) {
        return gather_results(files, [&](double done) { return control.report(done); });
    };
    reading_.start(read, [this](Results results) {
        show_results(std::move(results));
        if (results_->world && !scene_.has_solids_of(results_->playtest.level))
            scene_.show(results_->playtest, 0);
    });
}

void ResultsPane::set_active(bool active) {
    active_ = active;
    draw();
    learn();
}

void ResultsPane::settle() {
    reading_.wait();
    document_.loading().wait();
    learning_.wait();
}

void ResultsPane::show_results(Results results) {
    results_ = std::make_shared<const Results>(std::move(results));
    spots_ = results_->trouble_spots();
    soundness_->setText(qt_text(results_->soundness()));
    soundness_->setVisible(!results_->rows.empty());
    save_->setEnabled(!results_->rows.empty());
    summary_->show_results(*results_);
    list_rows();
    learning_.cancel();
    learned_under_.reset();
    learn();
}

void ResultsPane::list_rows() {
    showings_.clear();
    list_failures();
    list_players();
    draw();
}

void ResultsPane::add_showing(QTreeWidgetItem& item, const Showing& showing) {
    showings_.push_back(showing);
    item.setData(0, Qt::UserRole, static_cast<int>(showings_.size()));
}

void ResultsPane::list_failures() {
    failures_->clear();
    for (const TroubleSpot& spot : spots_) {
        QTreeWidgetItem& heading = add_results_item(failures_, spot.text());
        for (const Showing& showing : spot.cases) {
            const PlaytestVariant& variant =
                results_->playtest.variants[showing.row->response.takes[showing.take].variant];
            QTreeWidgetItem& item =
                add_results_item(&heading, showing.row->player() + ", " + variant.name, showing.mishap->text());
            item.setForeground(1, mishap_color(showing.mishap->kind));
            add_showing(item, showing);
        }
    }
    if (spots_.empty() && results_->world)
        add_results_item(failures_, tr("No take that replays has a fall or a missed jump.").toStdString());
}

void ResultsPane::list_players() {
    players_->clear();
    for (const ResultsRow& row : results_->rows) {
        const bool counts = row.status == ResultsRow::Status::counted;
        QTreeWidgetItem& heading =
            counts ? add_results_item(players_, results_->byline(row))
                   : add_results_item(players_, to_text(row.file.filename()), std::string(row.status_text()));
        if (!row.problem.empty())
            add_results_item(&heading, row.problem).setForeground(0, theme().colors().warning);
        for (std::size_t index = 0; index < row.replays.size(); ++index) {
            const PlayedTake& take = row.response.takes[index];
            const std::string detail =
                fmt::format("{}{:.1f} s{}", take.finished ? "goal in " : "", take.tape.duration(),
                            row.replays[index] ? ", " + counted(row.replays[index]->falls, "fall") : ", not exact");
            add_showing(add_results_item(&heading, results_->playtest.variants[take.variant].name, detail),
                        {&row, index, nullptr});
        }
    }
}

void ResultsPane::learn() {
    if (!active_ || !results_->world)
        return;
    const Contents work = document_.users_work();
    if (std::exchange(learned_under_, work.preset) == work.preset)
        return;
    const auto find = [results = results_, preset = work.preset](JobControl& control) {
        return find_remedies(*results, preset, {}, [&](double done) { return control.report(done); });
    };
    const QString name = qt_text(variant_name(work.preset, work.stored_preset.file.path()));
    learning_.start(find, [this, name](const std::vector<Remedy>& found) { summary_->show_remedies(name, found); });
}

void ResultsPane::draw() {
    if (!active_ || spots_.empty() || !scene_.has_solids_of(results_->playtest.level))
        return emit drawing_changed(nullptr);
    ReachDrawing drawing{.legend = {{tr("Fall"), mishap_color(Mishap::Kind::fall)},
                                    {tr("Late jump"), mishap_color(Mishap::Kind::late)},
                                    {tr("Early jump"), mishap_color(Mishap::Kind::early)},
                                    {tr("Short jump"), mishap_color(Mishap::Kind::fell_short)}}};
    // The failures were listed first, so they have the first ids.
    int id = 0;
    for (const TroubleSpot& spot : spots_) {
        drawing.paths.push_back(
            {id, {spot.place}, mishap_color(spot.cases[0].mishap->kind), qt_text(spot.text()), false, true});
        for (const Showing& showing : spot.cases)
            drawing.paths.push_back({id++, showing.mishap->path, mishap_color(showing.mishap->kind)});
    }
    emit drawing_changed(std::make_shared<const ReachDrawing>(std::move(drawing)));
}

void ResultsPane::pick(int id) {
    for (QTreeWidgetItemIterator item(failures_); *item; ++item)
        if (showing_id(*item) == id)
            failures_->setCurrentItem(*item);
    play(id);
}

void ResultsPane::play(int id) {
    constexpr double run_up = 1.5;
    if (id < 0 || id >= std::ssize(showings_) || !results_->world)
        return;
    const auto [row, index, mishap] = showings_[id];
    const PlayedTake& take = row->response.takes[index];
    scene_.show(results_->playtest, take.variant, take.tape, mishap ? std::max(mishap->start.time - run_up, 0.0) : 0);
}

} // namespace feelbench
