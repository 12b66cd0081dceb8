#include "chapters/catalogue.h"
#include "chapters/figure/diagram.h"
#include "chapters/figure/figure.h"
#include "chapters/figure/flattened_volume.h"
#include "chapters/figure/ink.h"
#include "chapters/figure/inked_light.h"
#include "chapters/figure/parameters.h"
#include "chapters/figure/plot.h"
#include "chapters/figure/protractor.h"
#include "chapters/figure/stagecraft.h"
#include "chapters/figure/typed_value.h"
#include "chapters/figure/words.h"
#include "chapters/questions/question.h"
#include "chapters/snell/face.h"
#include "chapters/snell/wavefronts.h"
#include "tests/release/headers/usage.h"

namespace released_chapters {

using namespace released;
using namespace fanlight;
using namespace fanlight::chapters;

void useCatalogue() {
    gives<std::vector<Figure>>(chapters::figures());
    gives<const Figure*>(chapters::findFigure(some<QStringView>()));
    gives<QString>(some<const Texts&>()(some<const char*>()));
    gives<const char*>(some<Texts&>().context);
    gives<Listed>(Listed(some<Figure (*)()>()));
}

void useDiagram() {
    Aggregate<Path, std::vector<Vec2>, Style>::names(
        [](auto& it) { return std::tie(it.points, it.style); });
    Aggregate<Raster, optics::Box, int, std::vector<optics::Rgb>, bool, std::vector<Vec2>>::names(
        [](auto& it) { return std::tie(it.box, it.columns, it.colours, it.smooth, it.clip); });
    Aggregate<Writing, optics::Vec2, QString, Ink, double, optics::Radians, double>::names(
        [](auto& it) { return std::tie(it.at, it.text, it.ink, it.size, it.angle, it.anchor); });
    Aggregate<Label, optics::Vec2, QString, Ink, optics::Vec2, bool>::names(
        [](auto& it) { return std::tie(it.at, it.text, it.ink, it.toward, it.given); });
    gives<std::function<void(Vec2, Values&)>>(some<Drag>());
    Aggregate<Handle, optics::Vec2, Drag>::names([](auto& it) { return std::tie(it.at, it.drag); });
    some<Diagram&>().line(some<optics::Vec2>(), some<optics::Vec2>(), some<Style>());
    some<Diagram&>().path(some<std::vector<Vec2>>(), some<Style>());
    some<Diagram&>().outline(some<optics::Shape>(), some<Style>());
    some<Diagram&>().arc(some<optics::Vec2>(), some<double>(), some<optics::Radians>(),
                         some<optics::Radians>(), some<Style>());
    some<Diagram&>().ship(some<optics::Vec2>(), some<optics::Radians>(), some<Role>());
    some<Diagram&>().spectrum(some<optics::Box>(), some<double>(), some<double>(),
                              some<std::function<optics::Rgb(double)>>());
    some<Diagram&>().spectrum(some<optics::Box>(), some<double>(), some<double>());
    some<Diagram&>().label(some<optics::Vec2>(), some<QString>(), some<Ink>(),
                           some<optics::Vec2>());
    some<Diagram&>().label(some<optics::Vec2>(), some<QString>(), some<Ink>());
    some<Diagram&>().givenLabel(some<optics::Vec2>(), some<QString>(), some<Ink>(),
                                some<optics::Vec2>());
    some<Diagram&>().givenLabel(some<optics::Vec2>(), some<QString>(), some<Ink>());
    some<Diagram&>().aimHandle(some<optics::Vec2>(), some<optics::Radians>(), some<double>(),
                               some<const char*>(), some<optics::Radians>());
    some<Diagram&>().aimHandle(some<optics::Vec2>(), some<optics::Radians>(), some<double>(),
                               some<const char*>());
    Aggregate<Diagram, optics::Box, QString, std::optional<optics::Picture>, bool,
              std::vector<std::variant<Path, Raster, Writing>>, std::vector<Label>,
              std::vector<Handle>>::names([](auto& it) {
        return std::tie(it.view, it.title, it.light, it.needsDark, it.shapes, it.labels,
                        it.handles);
    });
    gives<optics::Polygon>(chapters::shipOutline());
}

void useFigure() {
    Aggregate<Bars::Bar, QString, QString, double, Ink>::names(
        [](auto& it) { return std::tie(it.name, it.amount, it.share, it.ink); });
    Aggregate<Bars, QString, std::vector<Bars::Bar>, QString>::names(
        [](auto& it) { return std::tie(it.title, it.bars, it.note); });
    gives<double>(Volume::halfLength);
    Aggregate<Volume::Construction, optics::Vec3, optics::Vec3, optics::Approach>::names(
        [](auto& it) { return std::tie(it.eye, it.beyond, it.nearest); });
    Aggregate<Volume, QString, bool, optics::Vec3, bool, double, double, double, double,
              std::optional<Volume::Construction>, Drag>::names([](auto& it) {
        return std::tie(it.title, it.ribbon, it.camera, it.orthographic, it.solid, it.fade,
                        it.noise, it.seconds, it.construction, it.orbit);
    });
    Aggregate<Panel, std::variant<Diagram, Plot, Bars, Volume>, double>::names(
        [](auto& it) { return std::tie(it.content, it.width); });
    Aggregate<Readout, const char*, QString, std::variant<std::monostate, double, QString>, QString,
              Role>::names([](auto& it) {
        return std::tie(it.id, it.label, it.value, it.shown, it.role);
    });
    gives<Readout>(chapters::measured(some<const char*>(), some<QString>(),
                                      some<std::optional<double>>(), some<int>(), some<QString>(),
                                      some<Role>()));
    gives<Readout>(chapters::measured(some<const char*>(), some<QString>(),
                                      some<std::optional<double>>(), some<int>()));
    gives<Readout>(chapters::fraction(some<const char*>(), some<QString>(),
                                      some<std::optional<double>>(), some<Role>()));
    gives<Readout>(
        chapters::fraction(some<const char*>(), some<QString>(), some<std::optional<double>>()));
    Aggregate<Table, QStringList, std::vector<std::vector<double>>>::names(
        [](auto& it) { return std::tie(it.headings, it.rows); });
    Aggregate<Showing, std::vector<Panel>, std::vector<Readout>, QString, QStringList,
              std::optional<optics::Picture>, std::vector<Table>>::names([](auto& it) {
        return std::tie(it.panels, it.readouts, it.description, it.equation, it.scene, it.tables);
    });
    gives<Showing>(chapters::withoutAnswers(some<Showing>()));
    gives<const optics::Picture*>(chapters::sceneIn(some<Showing>()));
    Aggregate<Action, QString, QString, void (*)(Values&)>::names(
        [](auto& it) { return std::tie(it.id, it.label, it.act); });
    Aggregate<Figure, QString, int, QString, QString, std::vector<Parameter>,
              Showing (*)(const Values&), std::vector<Action>>::names([](auto& it) {
        return std::tie(it.id, it.chapter, it.title, it.hint, it.parameters, it.show, it.actions);
    });
}

void useFlattenedVolume() {
    gives<Diagram>(chapters::flattened(some<Volume>()));
}

void useInk() {
    hasValues({Role::Text, Role::Muted, Role::Accent, Role::Incident, Role::Reflected,
               Role::Refracted, Role::Glass, Role::S, Role::P, Role::Red, Role::Green, Role::Blue,
               Role::Own, Role::Enemy, Role::Loss, Role::Wall, Role::Paper});
    gives<Ink>(Ink(some<Role>()));
    gives<Ink>(Ink());
    gives<Ink>(Ink(some<optics::Rgb>()));
    gives<Role>(some<Ink&>().role);
    gives<std::optional<optics::Rgb>>(some<Ink&>().light);
    Aggregate<Style, Ink, double, double, double, bool, bool>::names([](auto& it) {
        return std::tie(it.ink, it.width, it.opacity, it.fill, it.dashed, it.arrow);
    });
    gives<optics::Rgb>(chapters::swatchOf(some<double>()));
    gives<optics::Rgb>(chapters::hueOf(some<double>()));
}

void useInkedLight() {
    gives<std::vector<Path>>(chapters::inkedRays(some<optics::Geometry>(), some<optics::Scene>(),
                                                 some<optics::Box>(), some<double>()));
    gives<Diagram>(chapters::inked(some<Diagram>(), some<optics::Box>(), some<double>()));
}

void useParameters() {
    hasValues({Control::Slider, Control::Stepper, Control::Switch, Control::Choice, Control::Next,
               Control::Hidden});
    gives<int>(some<const Parameter&>().decimals());
    gives<bool>(some<const Parameter&>().counts());
    gives<double>(some<const Parameter&>().snapped(some<double>()));
    Aggregate<Parameter, QString, QString, double, double, double, double, QString, Control,
              QStringList, bool, double, QString>::names([](auto& it) {
        return std::tie(it.id, it.label, it.min, it.max, it.step, it.initial, it.unit, it.control,
                        it.options, it.logarithmic, it.playSeconds, it.needs);
    });
    gives<Parameter>(chapters::slider(some<const char*>(), some<QString>(), some<double>(),
                                      some<double>(), some<double>(), some<double>(),
                                      some<QString>()));
    gives<Parameter>(chapters::slider(some<const char*>(), some<QString>(), some<double>(),
                                      some<double>(), some<double>(), some<double>()));
    gives<Parameter>(
        chapters::hidden(some<QString>(), some<QString>(), some<double>(), some<double>()));
    gives<Parameter>(chapters::toggle(some<const char*>(), some<QString>(), some<bool>()));
    gives<Parameter>(
        chapters::choice(some<const char*>(), some<QString>(), some<QStringList>(), some<int>()));
    gives<Parameter>(chapters::choice(some<const char*>(), some<QString>(), some<QStringList>()));
    gives<Values>(Values(some<std::vector<Parameter>>()));
    gives<double>(some<const Values&>()[some<QAnyStringView>()]);
    gives<int>(some<const Values&>().whole(some<QAnyStringView>()));
    gives<bool>(some<const Values&>().isOn(some<QAnyStringView>()));
    some<Values&>().set(some<QAnyStringView>(), some<double>());
    some<Values&>().snap(some<QAnyStringView>(), some<double>());
    gives<bool>(some<Values>() == some<const Values&>());
}

void usePlot() {
    Aggregate<Axis, QString, double, double, QString, double, bool>::names([](auto& it) {
        return std::tie(it.title, it.min, it.max, it.suffix, it.tickStep, it.logarithmic);
    });
    Aggregate<Series, QString, std::vector<Vec2>, Style, std::vector<Vec2>, bool, bool>::names(
        [](auto& it) {
            return std::tie(it.name, it.points, it.style, it.floor, it.spectral, it.onRightAxis);
        });
    Aggregate<Marker, double, QString, Ink>::names(
        [](auto& it) { return std::tie(it.x, it.name, it.ink); });
    Aggregate<Dot, optics::Vec2, Ink, bool>::names(
        [](auto& it) { return std::tie(it.at, it.ink, it.onRightAxis); });
    some<Plot&>().follow(some<const char*>(), some<Values>());
    Aggregate<Plot, Axis, Axis, std::optional<Axis>, std::vector<Series>, std::vector<Marker>,
              std::vector<Dot>, bool, std::optional<double>, Drag>::names([](auto& it) {
        return std::tie(it.x, it.y, it.right, it.series, it.markers, it.dots, it.spectrumBelow,
                        it.cursor, it.drag);
    });
    gives<std::vector<Vec2>>(chapters::sampled(0, 1, some<int>(), [](double x) { return x; }));
}

void useProtractor() {
    chapters::drawProtractor(some<Diagram&>(), some<optics::Vec2>(), some<double>(),
                             some<optics::Radians>(), some<double>());
}

void useStagecraft() {
    gives<optics::Material>(chapters::typicalCrystal());
    gives<optics::Polygon>(chapters::prismOutline(some<optics::Radians>(), some<double>()));
    gives<optics::Bounds>(chapters::openSpace());
    gives<Diagram>(chapters::litDiagram(some<optics::Scene>(), some<optics::Box>()));
    chapters::drawLamp(some<Diagram&>(), some<optics::Vec2>(), some<optics::Radians>(),
                       some<double>());
    gives<int>(chapters::addShip(some<Diagram&>(), some<optics::Vec2>(), some<optics::Radians>(),
                                 some<Role>()));
    gives<int>(
        chapters::addShooter(some<Diagram&>(), some<optics::Vec2>(), some<optics::Radians>()));
    gives<optics::Geometry>(chapters::geometryOf(some<optics::Picture>()));
}

void useTypedValue() {
    Aggregate<TypedValue, double, QString>::names(
        [](auto& it) { return std::tie(it.value, it.problem); });
    gives<TypedValue>(chapters::readTypedValue(some<QString>(), some<Parameter>()));
}

void useWords() {
    gives<QString>(chapters::tr(some<const char*>()));
    gives<QString>(chapters::number(some<double>(), some<int>()));
    gives<QString>(chapters::withUnit(some<QString>(), some<QString>()));
    gives<QString>(chapters::percent(some<double>()));
    gives<QString>(chapters::inDegrees(some<optics::Radians>(), some<int>()));
    gives<QString>(chapters::inDegrees(some<optics::Radians>()));
}

void useQuestion() {
    gives<std::vector<std::pair<const char*, double>>>(some<Settings>());
    gives<Trial>(Trial(some<Question>()));
    gives<Values>(some<const Trial&>().values(some<Settings>()));
    gives<Values>(some<const Trial&>().values());
    gives<double>(some<const Trial&>().read(some<std::string_view>(), some<Settings>()));
    gives<double>(some<const Trial&>().read(some<std::string_view>()));
    Aggregate<Question::Option, QString, double>::names(
        [](auto& it) { return std::tie(it.text, it.claim); });
    gives<double>(some<const Question&>().answer());
    gives<bool>(some<const Question&>().isRight(some<double>()));
    Aggregate<Question, QString, QString, Settings, QString,
              std::variant<std::vector<Question::Option>, Parameter>,
              std::function<double(const Trial&)>, QString>::names([](auto& it) {
        return std::tie(it.id, it.figure, it.settings, it.prompt, it.form, it.truth, it.why);
    });
    gives<std::vector<Question>>(chapters::questions());
    gives<const Question*>(chapters::findQuestion(some<QStringView>()));
}

void useFace() {
    gives<RayAtFace>(RayAtFace(some<Values>()));
    gives<std::vector<Parameter>>(RayAtFace::parameters(some<double>(), some<double>()));
    gives<double>(some<const RayAtFace&>().reflected());
    gives<Diagram>(some<const RayAtFace&>().diagram());
    gives<optics::Picture>(some<const RayAtFace&>().scene());
    gives<bool>(some<RayAtFace&>().leaving);
    gives<double>(some<RayAtFace&>().fromIndex);
    gives<double>(some<RayAtFace&>().toIndex);
    gives<optics::Radians>(some<RayAtFace&>().incidence);
    gives<std::optional<optics::Radians>>(some<RayAtFace&>().refracted);
    gives<std::optional<optics::Radians>>(some<RayAtFace&>().critical);
    gives<optics::Reflectance>(some<RayAtFace&>().reflectance);
    gives<optics::Polarisation>(some<RayAtFace&>().polarisation);
    gives<std::optional<double>>(chapters::degreesIfAny(some<std::optional<optics::Radians>>()));
}

void useWavefronts() {
    chapters::drawWavefronts(some<Diagram&>(), some<RayAtFace>(), some<double>(), some<double>());
    gives<std::vector<Readout>>(chapters::waveReadouts(some<RayAtFace>(), some<double>()));
}

} // namespace released_chapters
