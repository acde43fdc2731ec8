#include "common.slangh"

float doubled(float value) { return TWICE(value); }
