#include "app/duel/view/hit_report.h"

#include "app/duel/formats/texts.h"
#include "model/text/words.h"
#include "optics/dwell.h"

namespace fanlight::duel {

using model::number;

namespace {

// The chapters that explain each line.
constexpr int onSnell = 2;
constexpr int onFresnel = 3;
constexpr int onDispersion = 4;
constexpr int onAbsorption = 5;
constexpr int onTheTracer = 6;
constexpr int onSampling = 7;
constexpr int onDwell = 8;
constexpr int onMirrors = 12;
constexpr int onDiffraction = 18;

std::pair<QString, int> describe(PowerLoss::Kind kind) {
    switch (kind) {
    case PowerLoss::Kind::Wall: return {tr("Reflected by a wall"), onTheTracer};
    case PowerLoss::Kind::Entering: return {tr("Passed into glass"), onFresnel};
    case PowerLoss::Kind::Leaving: return {tr("Passed out of it"), onFresnel};
    case PowerLoss::Kind::Glancing: return {tr("Reflected by a face"), onFresnel};
    case PowerLoss::Kind::TotalReflection: return {tr("Totally reflected inside"), onSnell};
    case PowerLoss::Kind::Mirror: return {tr("Reflected by a mirror"), onMirrors};
    case PowerLoss::Kind::Undiffracted: return {tr("Straight through a grating"), onDiffraction};
    case PowerLoss::Kind::Diffracted: return {tr("Diffracted by a grating"), onDiffraction};
    case PowerLoss::Kind::Absorption: break;
    }
    return {tr("Left after absorption"), onAbsorption};
}

QString bandOf(const Account& account) {
    const QString shortest = number(account.shortestWavelength, 0);
    const QString longest = number(account.longestWavelength, 0);
    return shortest == longest ? shortest : shortest + u'–' + longest;
}

QString times(double factor, int decimals) {
    return u"× "_s + number(factor, decimals);
}

} // namespace

QString routeOf(const Account& account) {
    using enum PowerLoss::Kind;
    QStringList ways;
    if (account.count(Wall) > 0)
        ways.append(tr("off %Ln walls", nullptr, account.count(Wall)));
    if (account.count(Mirror) > 0)
        ways.append(tr("off %Ln mirrors", nullptr, account.count(Mirror)));
    if (account.count(Entering) > 0)
        ways.append(tr("through glass"));
    else if (account.count(Glancing) > 0)
        ways.append(tr("off glass"));
    if (account.count(Diffracted) > 0)
        ways.append(tr("diffracted"));
    else if (account.count(Undiffracted) > 0)
        ways.append(tr("through the grating"));
    return ways.isEmpty() ? tr("direct") : ways.join(tr(", "));
}

QString titleOf(const Account& account, const QStringList& names) {
    return tr("%1 → %2, %3").arg(names[account.attacker], names[account.victim], routeOf(account));
}

QList<FactorRow> accountRows(const Account& account) {
    const bool fanned =
        account.count(PowerLoss::Kind::Entering) + account.count(PowerLoss::Kind::Diffracted) > 0;
    QList<FactorRow> rows{
        {QString(), tr("The laser's power"), number(optics::beamPower, 4), onDwell},
        {QString(),
         fanned ? tr("Its share here, %1 nm").arg(bandOf(account))
                : tr("The share that came this way"),
         times(account.share, 3), fanned ? onDispersion : onSampling}};
    int marks = 0;
    for (const PowerLoss& loss : account.losses) {
        const auto [words, chapter] = describe(loss.kind);
        rows.append({loss.kind == PowerLoss::Kind::Absorption ? QString() : number(++marks, 0),
                     words, times(loss.kept, 3), chapter});
    }
    rows.append(
        {QString(), tr("Milliseconds on the hull"), times(account.milliseconds, 0), onDwell});
    rows.append({QString(), tr("Damage for each"), times(optics::damageFrom(1, 1), 3), onDwell});
    rows.append({QString(), tr("Damage"), u"= "_s + number(account.damage, 1), onDwell});
    return rows;
}

model::Diagram pathDiagram(const Account& account, const ArenaCamera& camera, double unit) {
    using model::Role;
    using optics::Vec2;
    const auto placed = std::bind_front(&ArenaCamera::toOverlay, &camera);
    optics::Polygon path{account.path};
    std::ranges::transform(path.points, path.points.begin(), placed);
    model::Diagram diagram{.view = boxAround(path).grown(40 * unit)};
    diagram.path(path.points, {.ink = Role::Paper, .width = 6, .opacity = 0.85});
    diagram.path(path.points, {.ink = Role::Accent, .width = 2.5, .arrow = true});
    const optics::Box inSight{{0, -camera.size().height()}, {camera.size().width(), 0}};
    const double radius = 9 * unit;
    int marks = 0;
    for (const PowerLoss& loss : account.losses) {
        if (loss.kind == PowerLoss::Kind::Absorption)
            continue;
        // A wall can lie along the view's edge, which would cut its badge.
        const Vec2 place = placed(loss.place);
        const optics::Circle badge{
            inSight.contains(place) ? inSight.grown(-radius - unit).clamp(place) : place, radius};
        diagram.outline(badge, {.ink = Role::Accent, .fill = 1});
        diagram.shapes.emplace_back(model::Writing{badge.centre - Vec2{0, 4.5 * unit},
                                                   number(++marks, 0), Role::Paper, 13});
    }
    return diagram;
}

} // namespace fanlight::duel
