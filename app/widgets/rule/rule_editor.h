#pragma once

#include "core/kernel/formula/program.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace feelbench {

class Document;
class RuleText;
class WorkingView;

/// A formula of the open preset: its text, any mistake in it, and its working. Each text with no mistake is put into
/// the preset as it is typed. One with a mistake stays here, and the last good one goes on running.
class RuleEditor : public QWidget {
    Q_OBJECT
public:
    RuleEditor(Document& document, std::string key, QWidget* parent = nullptr);
    ~RuleEditor() override;

    /// Its buttons, for the owner to place.
    QWidget* tools() const { return tools_; }
    /// Takes the preset's text, if something else has changed that. With `always`, what was typed is dropped anyway.
    void refresh(bool always = false);
    QString text() const;
    /// As if it were typed.
    void set_text(const QString& text);
    bool has_mistake() const { return mistake_.has_value(); }
    void show_tick(const Report& report);

signals:
    /// Also when what was typed is dropped.
    void typed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Rule& rule() const;
    void take_typing();
    void show_state();
    void offer_names(QMenu& menu);
    void offer_references(QMenu& menu);
    void select_an_agent();
    /// Whether the agent with that number is in the group that has this rule.
    bool runs_for(int agent) const;

    Document& document_;
    std::string key_;
    int group_ = -1; ///< for a behaviour
    int source_ = 0;
    std::string in_preset_; ///< as last seen
    std::optional<Mistake> mistake_;
    std::shared_ptr<const RuleTrace> trace_;
    QWidget* tools_;
    RuleText* text_;
    QLabel* notice_;
    WorkingView* working_;
};

} // namespace feelbench
