#include "app/panes/outcomes/wording.h"

#include "app/document/qt_text.h"
#include "core/analysis/differences.h"

#include <QLabel>
#include <QStyle>

namespace feelbench {

QStringList change_phrases(const Preset& before, const Preset& after) {
    QStringList phrases;
    for (const Difference& change : differences(before, after))
        phrases << QString("%1 %2 → %3").arg(qt_text(change.label), qt_text(change.a), qt_text(change.b));
    return phrases;
}

void show_message(QLabel& label, const QString& text, bool warning) {
    label.setText(text);
    label.setProperty("role", warning ? "warning" : "muted");
    label.style()->polish(&label); // the style sheet reads the role only now
    label.setVisible(!text.isEmpty());
}

} // namespace feelbench
