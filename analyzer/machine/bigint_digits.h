#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "machine/bigint.h"

namespace loopcast {

// Without expression templates, which cost far more to compile than they save.
using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct BigDigits {
  BigInteger value;
};

}  // namespace loopcast
