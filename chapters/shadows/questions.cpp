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
         Options{{tr("A dim red shape"), 0.3,
                  tr("An apple is red only because it reflects red light, and now there is none.")},
                 {tr("A faint grey outline"), 0.05,
                  tr("You see that in most dark rooms, because a little light always leaks in.")},
                 {tr("Nothing at all"), 0}},
         [](const Trial& trial) { return trial.read("seen"); },
         tr("Your eyes only receive. However long they have to adjust, with no light coming in "
            "they have nothing to work on.")},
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
         tr("A wider lamp can peep further round the ball, so there are fewer places from which "
            "all of it is hidden.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::shadows_questions
