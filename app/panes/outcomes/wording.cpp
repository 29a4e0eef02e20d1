#include "app/panes/outcomes/wording.h"

#include "app/document/qt_text.h"
#include "app/widgets/labels.h"
#include "core/analysis/differences.h"

#include <QLabel>

namespace feelbench {

QStringList change_phrases(const Preset& before, const Preset& after) {
    QStringList phrases;
    for (const Difference& change : differences(before, after))
        phrases << QString("%1 %2 → %3").arg(qt_text(change.label), qt_text(change.a), qt_text(change.b));
    return phrases;
}

void show_message(QLabel& label, const QString& text, bool warning) {
    label.setText(text);
    set_text_role(label, warning ? TextRole::warning : TextRole::muted);
    label.setVisible(!text.isEmpty());
}

} // namespace feelbench
