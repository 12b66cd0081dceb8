#include "app/puzzle/view/level_bench.h"

#include "app/platform/background.h"
#include "app/puzzle/handling.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/level_parts.h"
#include "app/puzzle/view/piece_names.h"
#include "model/text/text_length.h"

namespace fanlight::puzzle {

using namespace bench;

LevelBench::LevelBench(QObject* parent) : Bench(parent) {
    const auto pieces = [](const QString& title, const QStringList& ids) {
        QStringList names;
        for (const QString& id : ids)
            names << nameOf(pieceWithId(id).value());
        return OfferGroup{title, ids, names, ids.first()};
    };
    const auto hues = [](const QString& title, const QString& thing, Hue last) {
        QStringList ids;
        QStringList names;
        for (int hue = 0; hue <= static_cast<int>(last); ++hue) {
            ids << thing + u'/' + hueWords()[hue];
            names << nameOf(static_cast<Hue>(hue));
        }
        return OfferGroup{title, ids, names, thing};
    };
    QStringList plain;
    for (const PieceType& type : pieceTypes())
        if (*type.title != 0)
            plain << idOf({type.kind});
    offers()->set(
        {pieces(tr("Pieces"), plain),
         hues(tr("Targets"), u"target"_s, Hue::Dark),
         {tr("Walls"), {u"wall"_s}, {tr("Wall")}, u"wall"_s},
         hues(tr("Lights"), u"light"_s, Hue::Blue),
         pieces(tr("Filters"),
                files::words(
                    "filter/red filter/green filter/blue filter/yellow filter/cyan filter/magenta "
                    "polariser/0 polariser/30 polariser/45 polariser/60 polariser/90 "
                    "fine-splitter/white half-delay/white quarter-delay/white wave-plate/white"))});
    editor()->setRules(
        {objectionTo, [](const scene::Element& part) { return !isWall(part); }, detent});
    connect(editor(), &Editor::stateChanged, this, &LevelBench::useChanged);
    connect(editor(), &Editor::historyChanged, this, &LevelBench::judge);
    connect(editor(), &Editor::loaded, this, &LevelBench::judge);
}

void LevelBench::load(const LevelFile& file, bool modified) {
    m_loaded = file;
    m_helpModified = false;
    editor()->load(documentOf(file), modified);
    emit helpChanged();
}

void LevelBench::markSaved() {
    m_helpModified = false;
    editor()->markSaved();
}

LevelFile LevelBench::file() const {
    const Level level = levelOf(document());
    const bool draft = flawInProof(level).has_value();
    return {.level = draft ? level : withIdleSpared(level),
            .title = title(),
            .note = note(),
            .chapter = m_loaded.chapter,
            .draft = draft,
            .idea = m_loaded.idea,
            .insight = m_loaded.insight};
}

void LevelBench::adopt(const std::vector<Piece>& solution) {
    editor()->change(documentOf(withSolution(file(), solution)), {});
}

void LevelBench::setTitle(const QString& title) {
    setText(&scene::Document::title, title);
}

void LevelBench::setNote(const QString& note) {
    setText(&scene::Document::note, note);
}

void LevelBench::setText(QString scene::Document::*member, const QString& text) {
    scene::Document written = editor()->settled();
    written.*member = model::firstCharacters(text, scene::maxTextLength);
    editor()->change(std::move(written), selection(), u"typing"_s);
}

void LevelBench::setHelp(QString& help, const QString& text) {
    if (help == text)
        return;
    help = model::firstCharacters(text, scene::maxTextLength);
    m_helpModified = true;
    emit helpChanged();
}

int LevelBench::use() const {
    for (const scene::Element& element : document().parts)
        if (const std::optional<Use> use = useOf(element); use && isIn(selection(), element))
            return static_cast<int>(*use);
    return -1;
}

void LevelBench::setUse(int use) {
    const auto mark = [use](scene::Element& part) { puzzle::setUse(part, static_cast<Use>(use)); };
    if (const QString cause = editor()->change(editor()->withSelected(mark), selection());
        !cause.isEmpty())
        emit editor()->refused(cause);
}

optics::Picture LevelBench::picture(QSizeF, double) const {
    const Level level = levelOf(document());
    return boardPicture(level.board, level.solution, {level.board, level.solution},
                        viewport().view());
}

model::Diagram LevelBench::diagram() const {
    const Level level = levelOf(document());
    model::Diagram diagram =
        boardDiagram(level.board, level.solution, {level.board, level.solution});
    for (const Piece& piece : level.spare)
        drawGhost(diagram, piece, model::Role::Muted);
    diagram.view = viewport().view();
    return diagram;
}

scene::Element LevelBench::offered(const QString& id, Vec2 at) const {
    at = stage.grown(-0.5).clamp(at);
    if (std::optional<Piece> piece = pieceWithId(id)) {
        piece->at = at;
        return elementOf(*piece, Use::Inventory);
    }
    if (const std::optional<Hue> light = hueIn(id, u"light"_s))
        return elementOf(Source{at, 0, *light});
    const std::optional<Hue> hue = hueIn(id, u"target"_s);
    return hue ? elementOf(Target{at, *hue})
               : elementOf(Line{at - Vec2{0, 0.4}, at + Vec2{0, 0.4}});
}

void LevelBench::showAll() {
    frame(stageInView);
}

void LevelBench::judge() {
    const Level level = file().level;
    if (std::exchange(m_judged, level) == level)
        return;
    const std::optional<Flaw> flaw = flawInSolution(level);
    m_proved = !flawInProof(level);
    if (level.board.targets.empty()) {
        m_verdict = tr("Add a target.");
    } else if (flaw == Flaw::Unsolved) {
        m_verdict = tr("Not proved yet. Light every target, here or with Try it.");
    } else if (!m_proved) {
        m_verdict = tr("Not proved yet. %1").arg(wordsFor(flaw.value()));
    } else {
        m_verdict = tr("Proved solvable. %1")
                        .arg(flaw ? wordsFor(*flaw) : tr("Looking for a shorter way…"));
    }
    emit judged();
    if (flaw)
        return;
    platform::runInBackground(this, shortcutInSteps(level), [this, level](const auto& found) {
        if (level != m_judged)
            return;
        m_verdict = tr("Proved solvable. %1")
                        .arg(found ? wordsFor(Flaw::Shortcut) : tr("No shorter way was found."));
        emit judged();
    });
}

} // namespace fanlight::puzzle
