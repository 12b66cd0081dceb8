fanlight_whole_library(fanlight_chapters fanlight_model)
# A chapter alone is too small a unit to be worth reading the model's headers for.
set_target_properties(fanlight_chapters_code PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 18)
