#pragma once

#include "model/scene/probe.h"

#include <QRectF>

class QPainter;

// What is painted on the bench for the one editing it, and is no part of the scene.
namespace fanlight::bench {

class Bench;

void paintGrid(QPainter& painter, const Bench& bench, double scale);
void paintSelection(QPainter& painter, Bench& bench, double scale,
                    std::optional<scene::Uid> hovered);
/// `pointer` is given while the selection is being turned.
void paintTurningHandle(QPainter& painter, Bench& bench, double scale,
                        std::optional<QPointF> pointer);
void paintInsetCloser(QPainter& painter, const Bench& bench, const model::Inset& inset,
                      double scale);
void paintMarquee(QPainter& painter, const QRectF& box);
void paintProbe(QPainter& painter, const Bench& bench, const scene::Probe& probe, double scale);

} // namespace fanlight::bench
