#include "model/import/ray_optics_version_2.h"

#include "model/scene/ray_optics/object_keys.h"

#include <QJsonArray>

namespace fanlight::scene {
namespace {

/// `pairs` is "old:new", with spaces between them. The old key may be in any letter case.
void renameKeys(QJsonObject& object, const char* pairs) {
    for (const QString& pair : files::words(pairs))
        if (const QString old = keyIn(object, pair.section(u':', 0, 0)); object.contains(old))
            object.insert(pair.section(u':', 1), object.take(old));
}

QJsonObject renamedObject(QJsonObject object) {
    // The other types have changed only in their letter case.
    static const QHash<QString, std::pair<const char*, const char*>> types{
        {u"laser"_s, {"SingleRay", "p:brightness"}},
        {u"parallel"_s, {"Beam", "p:brightness divergence:emisAngle"}},
        {u"radiant"_s, {"PointSource", "p:brightness"}},
        {u"led"_s, {"AngleSource", "p:emisAngle"}},
        {u"curvedmirror"_s, {"CustomMirror", "p:eqn"}},
        {u"idealmirror"_s, {"IdealMirror", "p:focalLength"}},
        {u"beamsplitter"_s, {"BeamSplitter", "p:transRatio"}},
        {u"halfplane"_s, {"PlaneGlass", "p:refIndex"}},
        {u"circlelens"_s, {"CircleGlass", "p:refIndex"}},
        {u"refractor"_s, {"Glass", "p:refIndex"}},
        {u"curvedglass"_s, {"CustomGlass", "p:refIndex"}},
        {u"lens"_s, {"IdealLens", "p:focalLength"}},
        {u"sphericallens"_s, {"SphericalLens", "p:refIndex"}},
        {u"grin_circlelens"_s, {"CircleGrinGlass", ""}},
        {u"grin_refractor"_s, {"GrinGlass", ""}},
        {u"blackline"_s, {"Blocker", ""}},
        {u"blackcircle"_s, {"CircleBlocker", ""}},
        {u"power"_s, {"Detector", ""}},
        {u"text"_s, {"TextLabel", "p:text"}},
        {u"line"_s, {"LineArrow", ""}},
        {u"drawing"_s, {"Drawing", "points:strokes"}},
    };
    renameKeys(object,
               "isDichroic:filter isDichroicFilter:invert cauchyCoeff:cauchyB definedBy:defBy "
               "step_size:stepSize p_tex:refIndexFn line_density:lineDensity slit_ratio:slitRatio "
               "fontAlignment:alignment fontAngle:angle arrow1:arrow arrow2:backArrow");
    renameKeys(object, "type:type");
    if (const auto type = types.find(object.value(u"type").toString().trimmed().toLower());
        type != types.end()) {
        object[u"type"] = QLatin1StringView(type->first);
        renameKeys(object, type->second);
    }
    return object;
}

} // namespace

QJsonObject withVersion5Names(QJsonObject scene) {
    renameKeys(scene, "rayDensity_light:rayModeDensity rayDensity_images:imageModeDensity "
                      "colorMode:simulateColors mode:mode objs:objs");
    if (const QString mode = scene.value(u"mode").toString(); mode.endsWith(u"light"))
        scene[u"mode"] = mode == u"light" ? u"rays"_s : u"extended"_s;
    QJsonArray objects = scene.value(u"objs").toArray();
    for (QJsonValueRef object : objects)
        object = renamedObject(object.toObject());
    if (!objects.isEmpty())
        scene[u"objs"] = objects;
    return scene;
}

} // namespace fanlight::scene
