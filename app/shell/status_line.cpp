#include "app/shell/status_line.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "app/shell/main_window.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/messages.h"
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
    StatusLine(Document& document, Playback& playback) : document_(document) {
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
        log_button_->setAutoRaise(true);
        log_button_->hide();
        setMinimumHeight(log_button_->sizeHint().height());

        expiry_.setSingleShot(true);
        connect(&expiry_, &QTimer::timeout, this, &StatusLine::show_help);
        connect(&document, &Document::parameter_selected, this, &StatusLine::show_help);
        connect(&document, &Document::files_changed, this, [this] {
            if (!expiry_.isActive())
                show_help();
        });
        connect(&document, &Document::noticed, this, &StatusLine::show_notice);
        connect(&playback, &Playback::busy_changed, busy, &QWidget::setVisible);
        connect(log_button_, &QToolButton::clicked, this, &StatusLine::show_log);
        show_help();
    }

private:
    void show_text(const QString& text, const char* role) {
        text_->setText(text.simplified());
        text_->setToolTip(plain_tooltip(text));
        text_->setProperty("role", role);
        style()->unpolish(text_);
        style()->polish(text_);
    }

    void show_help() {
        const Param* row = document_.row(document_.selected_parameter());
        const QString help = row ? shown_help(document_, *row) : QString();
        show_text(!help.isEmpty() ? qt_text(row->label) + ": " + help
                                  : tr("Play a move, pause, then drag a slider: the whole move is redrawn."),
                  "muted");
    }

    void show_notice(const QString& text, Document::Severity severity) {
        constexpr int most_kept = 200;
        const bool is_warning = severity == Document::Severity::warning;
        show_text(text, is_warning ? "warning" : "body");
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
    QLabel* text_ = new ElidedLabel;
    QToolButton* log_button_ = new QToolButton;
    QTimer expiry_;
    QStringList log_;
};

} // namespace

void add_status_line(MainWindow& window, Document& document, Playback& playback) {
    window.statusBar()->setSizeGripEnabled(false);
    window.statusBar()->addWidget(new StatusLine(document, playback), 1);
}

} // namespace feelbench
