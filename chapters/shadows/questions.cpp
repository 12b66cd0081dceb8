#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::shadows_questions {

std::vector<Prediction> describe() {
    return {
        {u"darkroom"_s,
         u"seeing"_s,
         {{"on", 0}},
         tr("The room has no windows, and no light can leak in. You switch off the lamp, and wait "
            "for an hour. What do you see of the apple?"),
         Options{
             {tr("A dim red shape"), 0.3,
              tr("An apple is red only because red light bounces off it, and now there is none.")},
             {tr("A faint grey outline"), 0.05,
              tr("You see that in most dark rooms, because a little light always leaks in.")},
             {tr("Nothing at all"), 0}},
         [](const Trial& trial) { return trial.read("seen"); },
         tr("Your eyes only receive light. If no light enters your eyes, you see nothing, however "
            "long you wait.")},
        {u"wider-lamp"_s,
         u"shadow"_s,
         {{"size", 9}},
         tr("You swap the lamp for a much wider one. What happens to the completely dark part of "
            "the shadow?"),
         Options{{tr("It stays the same"), 1,
                  tr("The ball is the same, but a shadow depends on the lamp too.")},
                 {tr("It grows"), 2,
                  tr("The blurred edge of the shadow grows, but that edge is partly lit.")},
                 {tr("It shrinks"), 0.3}},
         [](const Trial& trial) {
             return trial.read("umbra") / trial.read("umbra", {{"size", 2}});
         },
         tr("Light from the edges of a wider lamp reaches further behind the ball. So there are "
            "fewer places where the ball hides the whole lamp.")},
        {u"triangle-hole"_s,
         u"shaped-hole"_s,
         {{"screen", 100}},
         tr("You move the screen 100 cm away from the card. The hole is still a triangle, and the "
            "lamp is still round. What shape is the patch of light now?"),
         Options{{tr("A larger triangle"), 0,
                  tr("A tiny lamp would give a triangle. But this lamp is wide, and each point of "
                     "the lamp makes its own triangle.")},
                 {tr("A round patch"), 1},
                 {tr("An inverted triangle"), -1,
                  tr("Rays from different points of the lamp cross at the hole. So only the lamp's "
                     "shape is inverted, and not the hole's shape.")}},
         [](const Trial& trial) { return trial.read("ofLamp") / trial.read("patch"); },
         tr("Far from the card, the hole acts as a pinhole. The patch is an image of the lamp.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::shadows_questions
