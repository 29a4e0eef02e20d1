#include "app/shell/status_line.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "app/shell/main_window.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_text.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// It shows itself only once a bake has run for a moment, so that it does not flicker while a slider is dragged.
QLabel* baking_label(Playback& playback) {
    QLabel* label = text_label(QObject::tr("Baking the navigation mesh…"), TextRole::muted);
    label->setObjectName("baking");
    label->setWordWrap(false);
    label->hide();
    auto* delay = new QTimer(label);
    delay->setSingleShot(true);
    QObject::connect(delay, &QTimer::timeout, label, &QWidget::show);
    const auto follow = [label, delay](bool baking) {
        if (baking)
            return delay->start(200);
        delay->stop();
        label->hide();
    };
    QObject::connect(&playback, &Playback::baking_changed, label, follow);
    follow(playback.baking());
    return label;
}

class StatusLine : public QWidget {
public:
    StatusLine(Document& document, Playback& playback, DockLayout& docks) : document_(document), docks_(docks) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(6, 0, 0, 0);
        auto* loading = new JobBar(document.loading(), tr("Loading the level"));
        loading->setFixedWidth(300);
        QLabel* busy = text_label(tr("Re-running the take…"), TextRole::muted);
        busy->setWordWrap(false);
        busy->hide();
        layout->addWidget(text_, 1);
        layout->addWidget(baking_label(playback));
        layout->addWidget(busy);
        layout->addWidget(loading);
        layout->addWidget(log_button_);
        text_->setObjectName("status");
        log_button_->setObjectName("warnings");
        log_button_->setAutoRaise(true);
        log_button_->hide();
        setMinimumHeight(log_button_->sizeHint().height());

        expiry_.setSingleShot(true);
        connect(&expiry_, &QTimer::timeout, this, &StatusLine::show_help);
        connect(&document, &Document::parameter_selected, this, [this](const QString& key) {
            selected_in_ = docks_.workspace();
            if (!key.isEmpty())
                expiry_.stop();
            show_help();
        });
        connect(&document, &Document::files_changed, this, &StatusLine::show_help);
        connect(&document, &Document::preset_changed, this, &StatusLine::drop_old_notices);
        connect(&docks, &DockLayout::switched, this, &StatusLine::show_help);
        connect(&document, &Document::noticed, this, &StatusLine::show_notice);
        connect(&playback, &Playback::busy_changed, busy, &QWidget::setVisible);
        connect(log_button_, &QToolButton::clicked, this, &StatusLine::show_log);
        show_help();
    }

private:
    void show_text(const QString& text, TextRole role) {
        text_->setText(text.simplified());
        text_->setToolTip(plain_tooltip(text));
        set_text_role(*text_, role);
    }

    /// Unless a notice is up.
    void show_help() {
        if (expiry_.isActive())
            return;
        const Workspace workspace = docks_.workspace();
        const Param* row = document_.row(document_.selected_parameter());
        const QString help = row && row->applies && workspace == selected_in_ ? shown_help(document_, *row) : QString();
        if (!help.isEmpty())
            show_text(qt_text(row->label) + ": " + help, TextRole::muted);
        else if (workspace == Workspace::tune)
            show_text(tr("Play a move, press Esc, then drag a slider: the whole move is redrawn."), TextRole::muted);
        else
            show_text({}, TextRole::muted);
    }

    /// The notice goes with the next edit, unless the preset still diverges. The list goes with the preset.
    void drop_old_notices() {
        if (std::exchange(opening_, document_.opening()) != document_.opening()) {
            log_.clear();
            log_button_->hide();
            expiry_.stop();
        } else if (expiry_.isActive() && noticed_with_ != document_.preset() && !find_divergence(document_.preset())) {
            expiry_.stop();
        }
        show_help();
    }

    void show_notice(const QString& text, Document::Severity severity) {
        constexpr int most_kept = 200;
        const bool is_warning = severity == Document::Severity::warning;
        drop_old_notices();
        noticed_with_ = document_.preset();
        show_text(text, is_warning ? TextRole::warning : TextRole::body);
        expiry_.start(is_warning ? 20'000 : 6'000);
        if (!is_warning || log_.contains(text))
            return;
        log_.append(text);
        if (log_.size() > most_kept)
            log_.removeFirst();
        log_button_->setText(log_.size() == 1 ? tr("1 warning") : tr("%1 warnings").arg(log_.size()));
        log_button_->show();
    }

    void show_log() {
        auto* dialog = new QDialog(this);
        dialog->setWindowTitle(tr("Warnings"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* list = new QPlainTextEdit(std::exchange(log_, {}).join("\n\n"));
        list->setReadOnly(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(list);
        layout->addWidget(buttons);
        dialog->resize(640, 320);
        dialog->show();
        log_button_->hide();
    }

    Document& document_;
    DockLayout& docks_;
    int opening_ = 0;
    Preset noticed_with_;
    Workspace selected_in_ = Workspace::tune;
    QLabel* text_ = new ElidedLabel;
    QToolButton* log_button_ = new QToolButton;
    QTimer expiry_;
    QStringList log_;
};

} // namespace

void add_status_line(MainWindow& window, Document& document, Playback& playback) {
    window.statusBar()->setSizeGripEnabled(false);
    window.statusBar()->addWidget(new StatusLine(document, playback, window.dock_layout()), 1);
}

} // namespace feelbench
