#include "app/panes/character/figure_loader.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "core/animation/load_figure.h"
#include "core/runs/preset_file.h"

namespace feelbench {

FigureLoader::FigureLoader(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::preset_changed, this, &FigureLoader::follow_preset);
    connect(&document, &Document::files_changed, this, &FigureLoader::follow_preset);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        if (std::exchange(following_, false))
            return give_up(tr("%1. The capsule is shown instead.").arg(message));
        emit document_.failed(message);
    });
    connect(&job_, &Job::running_changed, this, &FigureLoader::job_ended);
    follow_preset();
}

void FigureLoader::job_ended() {
    if (job_.running())
        return;
    opening_ = false;
    if (std::exchange(following_, false))
        give_up(tr("Loading the model was cancelled, so the capsule is shown."));
    else
        follow_preset();
}

void FigureLoader::reload() {
    followed_.reset();
    follow_preset();
}

void FigureLoader::follow_preset() {
    const Preset& preset = document_.preset();
    if (followed_ && same_model_and_clips(*followed_, preset.model) && followed_folder_ == preset.folder) {
        const FigureFit fit = fit_to(preset.character.body, preset.model);
        if (const auto& figure = document_.figure(); figure && figure->fit() != fit)
            document_.set_figure(std::make_shared<const Figure>(figure->shared_animated(), fit));
        return;
    }
    if (opening_)
        return; // what is being opened will replace it, or else this is called again
    followed_ = preset.model;
    followed_folder_ = preset.folder;
    following_ = !preset.model.file.empty();
    if (!following_) {
        job_.cancel();
        return show(nullptr);
    }
    job_.start(
        [params = preset.model, folder = preset.folder](JobControl& control) {
            return load_animated_model(params, folder, [&](double done) { return control.report(done); });
        },
        [this](const std::shared_ptr<const AnimatedModel>& animated) {
            following_ = false;
            show(animated);
        });
}

void FigureLoader::start_opening(const std::vector<Path>& files, bool clips_only) {
    if (files.empty())
        return;
    opening_ = true;
    if (std::exchange(following_, false))
        followed_.reset();
    const Preset& preset = document_.preset();
    const auto work = [files, clips_only, params = preset.model, folder = preset.folder](JobControl& control) {
        return with_files(params, folder, files, clips_only, [&](double done) { return control.report(done); });
    };
    const QString name = files.size() == 1 ? qt_path(files.front().filename()) : tr("%1 files").arg(files.size());
    job_.start(work, [this, folder = preset.folder, name](const OpenedModel& opened) {
        opening_ = false;
        Preset changed = document_.preset();
        changed.model = moved_to(opened.params, folder, changed.folder);
        followed_ = changed.model;
        followed_folder_ = changed.folder;
        document_.set_preset(changed, tr("Open %1").arg(name));
        document_.notify(tr("Opened %1").arg(name));
        show(opened.animated);
        emit this->opened();
    });
}

void FigureLoader::show(const std::shared_ptr<const AnimatedModel>& animated) {
    const Preset& preset = document_.preset();
    QStringList warnings;
    if (animated) {
        std::ranges::transform(animated->warnings, std::back_inserter(warnings), qt_text);
        document_.set_figure(std::make_shared<const Figure>(animated, fit_to(preset.character.body, preset.model)));
    } else if (document_.figure()) {
        document_.set_figure(nullptr);
    }
    set_problems(warnings);
}

void FigureLoader::give_up(const QString& problem) {
    show(nullptr);
    set_problems({problem});
}

void FigureLoader::set_problems(const QStringList& problems) {
    for (const QString& problem : problems)
        if (!problems_.contains(problem))
            document_.notify(problem, Document::Severity::warning);
    problems_ = problems;
    emit problems_changed();
}

} // namespace feelbench
