#include "core/io/names.h"

#include "core/io/error.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace feelbench {

std::vector<std::string> name_words(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* apart = icu::Normalizer2::getNFKDInstance(status);
    if (!apart)
        throw Error(message("names cannot be compared: ", u_errorName(status)));
    const icu::UnicodeString text = apart->normalize(icu::UnicodeString::fromUTF8(name), status).foldCase();
    std::vector<std::string> words(1);
    for (int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 letter = text.char32At(at);
        if (ublock_getCode(letter) == UBLOCK_COMBINING_DIACRITICAL_MARKS || letter == u'\'' || letter == u'’')
            continue;
        if ((U_GET_GC_MASK(letter) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0)
            icu::UnicodeString(letter).toUTF8String(words.back());
        else
            words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

} // namespace feelbench
