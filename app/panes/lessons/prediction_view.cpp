#include "app/panes/lessons/prediction_view.h"

#include "app/panes/lessons/card_button.h"
#include "app/panes/lessons/prose_view.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace feelbench {

PredictionView::PredictionView(const LessonPassage& prediction, const Symbols& symbols, QWidget* parent)
    : QWidget(parent), prediction_(prediction), symbols_(symbols) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(new ProseView(tr("**Predict.** ").toStdString() + prediction.text, symbols));
    for (const Choice& choice : prediction.choices) {
        const int index = static_cast<int>(buttons_.size());
        auto* button = buttons_.emplace_back(new CardButton(QChar('A' + index)));
        auto* words = new ProseView(choice.text, symbols);
        button->setObjectName(QString("choice_%1").arg(index));
        button->setAccessibleName(words->accessibleName());
        button->add(words);
        column->addWidget(button);
        connect(button, &CardButton::clicked, this, [this, index] { emit chosen(index); });
    }
}

void PredictionView::show_answer(int chosen) {
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        const Choice& choice = prediction_.choices[index];
        CardButton& button = *buttons_[index];
        button.setEnabled(false);
        button.set_look(choice.correct ? CardButton::Look::right : CardButton::Look::wrong);
        button.setAccessibleDescription(choice.correct ? tr("Right") : tr("Wrong"));
        if (index != chosen && !choice.correct)
            button.hide();
        else if (!choice.reply.empty())
            button.add(new ProseView(choice.reply, symbols_, ProseView::Tone::aside));
    }
    auto* again = new QToolButton;
    again->setObjectName("ask_again");
    again->setText(tr("Ask again"));
    again->setToolTip(tr("Forget this answer, and show the question again"));
    again->setAutoRaise(true);
    again->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(again);
    layout()->setAlignment(again, Qt::AlignRight);
    connect(again, &QToolButton::clicked, this, &PredictionView::asked_again);
}

} // namespace feelbench
