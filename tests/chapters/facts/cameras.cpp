#include "model/files/storage.h"
#include "tests/chapters/facts.h"
#include "tests/support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::tests::cameras_facts {

using namespace textbook;
using std::pow;

double imageDistance(double f, double u) {
    return u * f / (u - f);
}

/// The photographers' formulas for the circle of confusion and the limits of sharpness.
bool cameraIsTrue(const Case& it) {
    const double f = it["f"];
    const double focus = std::max(1000 * it["focus"], 1.25 * f);
    const double subject = 1000 * it["subject"];
    const double blur = f * f * std::abs(subject - focus) / (it["fNumber"] * subject * (focus - f));
    const double spread = it["fNumber"] * 0.03 * (focus - f) / (f * f);
    return it.reads("blur", blur) && it.reads("v", imageDistance(f, focus)) &&
           it.reads("nearest", focus / 1000 / (1 + spread)) &&
           it.reads("farthest", spread < 1 ? focus / 1000 / (1 - spread) : none) &&
           it.says(blur < 0.0299   ? "is sharp"
                   : blur > 0.0301 ? "is blurred"
                                   : "disc",
                   {blur}) &&
           it.has("no nearer") == (1.25 * f / 1000 > it["focus"]);
}

bool fieldIsTrue(const Case& it) {
    const double half = it["sensor"] / 2;
    const double angle = 2 * arcsine(half / std::hypot(half, it["f"]));
    const double width = 2 * it["distance"] * std::tan(angle / 2 * degree);
    return it.reads("angle", angle) && it.reads("width", width) &&
           it.says("field of view", {angle, it["distance"], width});
}

bool exposureIsTrue(const Case& it) {
    const double light = it["shutter"] / pow(it["fNumber"], 2) / (8.0 / 16);
    return it.reads("light", light) && it.reads("diameter", it["f"] / it["fNumber"]) &&
           it.says(light < 0.7    ? "too dark"
                   : light > 1.45 ? "too bright"
                                  : "good",
                   {light});
}

/// One of the lab's starters, read from its file and traced here by Snell's law.
class Starter {
public:
    explicit Starter(const QString& name) {
        // Schott's indices for the d line.
        const QMap<QString, double> indices{{"N-BK7", 1.5168},   {"N-SSK8", 1.61773},
                                            {"N-SF10", 1.72828}, {"N-LAK9", 1.691},
                                            {"SF5", 1.6727},     {"N-LAF2", 1.74397}};
        const QJsonDocument file = QJsonDocument::fromJson(
            files::readFile(inSource("resources/scenes/en/" + name + ".json")));
        const QJsonValue lens = file["objects"][0];
        const QJsonValue camera = file["objects"][1];
        m_stopAt = lens["stopAt"].toDouble();
        m_sensorAt = camera["at"][0].toDouble() + camera["depth"].toDouble();
        const QJsonArray faces = lens["faces"].toArray();
        double vertex = 0;
        for (const auto& each : faces) {
            const QJsonObject face = each.toObject();
            m_faces.push_back({vertex, face["radius"].toDouble(), face["diameter"].toDouble() / 2,
                               indices.value(face["material"].toString(), 1)});
            vertex += face["thickness"].toDouble();
        }
    }

    /// Twice the root mean square radius of the spot of a distant point.
    [[nodiscard]] double spot(double fNumber, double angle) const {
        const double focal = -1e-3 / follow(1e-3, 0, 0).slope;
        const double radius = focal / fNumber / 2;
        const double stop = follow(radius, 0, 0).atStop;
        // The beam that gets through is centred near the ray through the middle of the stop.
        double middle = 0;
        for (int step = -150; step <= 50; ++step)
            if (follow(0.1 * step, 0, angle).atStop < follow(middle, 0, angle).atStop)
                middle = 0.1 * step;
        double count = 0;
        double sum = 0;
        double squares = 0;
        for (int row = -50; row < 50; ++row)
            for (int column = 0; column < 50; ++column) {
                const Landing ray =
                    follow(middle + radius * (row + 0.5) / 40, radius * (column + 0.5) / 40, angle);
                if (ray.isClear && ray.atStop <= stop) {
                    ++count;
                    sum += ray.y;
                    squares += ray.y * ray.y + ray.z * ray.z;
                }
            }
        return 2 * std::sqrt(squares / count - pow(sum / count, 2));
    }

private:
    struct Face {
        double vertex;
        double radius;
        double rim;
        double index;
    };
    struct Landing {
        double y = 0;
        double z = 0;
        double slope = 0;
        double atStop = 0;
        bool isClear = true;
    };

    [[nodiscard]] Landing follow(double y, double z, double angle) const {
        using optics::Vec3;
        Vec3 point{0, y, z};
        Vec3 way{cosine(angle), sine(angle), 0};
        const auto crossing = [&](double x) { return point + way * ((x - point.x) / way.x); };
        Landing landing;
        double index = 1;
        double previous = -1e9;
        for (const Face& face : m_faces) {
            if (previous < m_stopAt && m_stopAt <= face.vertex)
                landing.atStop = std::hypot(crossing(m_stopAt).y, crossing(m_stopAt).z);
            previous = face.vertex;
            const Vec3 centre{face.vertex + face.radius, 0, 0};
            const double along = dot(centre - point, way);
            const double root = std::sqrt(along * along + face.radius * face.radius -
                                          dot(centre - point, centre - point));
            point = point + way * (along - std::copysign(root, face.radius));
            landing.isClear = landing.isClear && std::hypot(point.y, point.z) <= face.rim;
            const Vec3 normal = (centre - point) * (1 / face.radius);
            const double ratio = std::exchange(index, face.index) / face.index;
            const double in = dot(way, normal);
            way =
                way * ratio + normal * (std::sqrt(1 - ratio * ratio * (1 - in * in)) - ratio * in);
        }
        landing.y = crossing(m_sensorAt).y;
        landing.z = crossing(m_sensorAt).z;
        landing.slope = way.y / way.x;
        return landing;
    }

    std::vector<Face> m_faces;
    double m_stopAt = 0;
    double m_sensorAt = 0;
};

bool lensIsTrue(const Case& it) {
    static const std::array starters{Starter("28-one-lens"), Starter("29-achromat"),
                                     Starter("30-triplet"), Starter("31-double-gauss")};
    const Starter& lens = starters.at(it.values.whole("design"));
    // The two tracers sample the beam on different grids.
    const auto agrees = [&](const char* id, double angle) {
        return std::abs(it.read(id) / lens.spot(it["fNumber"], angle) - 1) < 0.03;
    };
    return agrees("middle", 0) && agrees("corner", 15) &&
           it.says("spot", {it.read("middle"), it.read("corner")});
}

QList<Claim> claims() {
    const double sensor = imageDistance(50, 500);
    const double meeting = imageDistance(50, 1000);
    const double blur = 25 * (sensor - meeting) / meeting;
    const double stop = std::numbers::sqrt2;
    return {{22, "$u$ = 500", 0.5 * 1000},
            {22, "1 ÷ 500 = 0.018", 1 / 50.0 - 1 / 500.0},
            {22, "= [55.6", sensor},
            {22, "gap is only 5.6", sensor - 50},
            {22, "wall [14.4", 20 * 36 / 50.0},
            {22, "The f-number is 2", 50 / 25.0},
            {22, "f/2, f/2.8", pow(stop, 3)},
            {22, "f/8, f/11", pow(stop, 7)},
            {22, "f/11 and f/16", pow(stop, 8)},
            {22, "is about 1.4", stop},
            {22, "The time is [32", 8 * pow(8 / 4.0, 2)},
            {22, "$s$ = 55.56", sensor},
            {22, "$v$ = 52.63", meeting},
            {22, "The disc is [1.39", blur},
            {22, "about 46", blur / 0.03}};
}

QString settingFor(const QString& prompt) {
    return prompt.contains("very blurred") ? "Use a smaller f-number"
           : prompt.contains("mountain")   ? "Use a larger f-number"
           : prompt.contains("running")    ? "Use a shorter exposure time"
                                           : "Use a shorter focal length";
}

Facts describe() {
    return {
        .figures = {{"camera", cameraIsTrue},
                    {"field-of-view", fieldIsTrue},
                    {"camera-exposure", exposureIsTrue},
                    {"camera-lens", lensIsTrue}},
        .claims = claims(),
        .given = {{22, {0.03, 50, 0.5, 36, 20, 25}}},
        .predictions = {{"focus-nearer", {2}},
                        {"longer-lens", {0}},
                        {"half-the-aperture", {1}},
                        {"narrow-and-blur", {1}}},
        .exercises = {{"find-f-number", [](const Prompt& p) { return p.a / p.b; }},
                      {"same-exposure", [](const Prompt& p) { return p.b * pow(p.c / p.a, 2); }},
                      {"fits-in-photograph", [](const Prompt& p) { return p.c * p.a / p.b; }},
                      {"lens-to-sensor", [](const Prompt& p) { return imageDistance(p.a, p.b); }},
                      {"blur-disc", [](const Prompt& p) { return p.a * p.c / p.b; }}},
        .choices = {{"camera-setting", settingFor}},
        .lessons = {{{17, 3}, [](const scene::Scope& g) { return g["f"] / 4; }},
                    {{17, 4}, [](const scene::Scope& g) { return g["t"] * pow(8 / 4.0, 2); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::cameras_facts
