#include "app/widgets/job_bar.h"

#include "app/document/job.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace feelbench {

JobBar::JobBar(Job& job, const QString& text, QWidget* parent) : QWidget(parent) {
    constexpr int steps = 1000;
    QLabel* label = text_label(text, TextRole::muted);
    label->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    QToolButton* cancel = icon_button("close", tr("Cancel"));
    cancel->setObjectName("cancel");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(label);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(200);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QToolButton::clicked, &job, &Job::cancel);
    connect(&job, &Job::progressed, this, [bar](double done) {
        bar->setRange(0, done < 0 ? 0 : steps);
        bar->setValue(static_cast<int>(done * steps));
    });
    const auto follow = [this, delay](bool running) {
        if (running)
            return delay->start();
        delay->stop();
        hide();
    };
    connect(&job, &Job::running_changed, this, follow);
    hide();
    follow(job.running());
}

} // namespace feelbench
