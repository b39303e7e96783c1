// Assertions and skips. Each may end with a format and its arguments, and evaluates its operands
// once. They act on the test that is running, from any thread and any function.
#import <XCTest/XCTestDefines.h>

// clang-format off
#define XCTFail(...) _XCTFail(__FILE__, __LINE__, NULL, nil, _XCTComment(__VA_ARGS__))

#define XCTAssert(a, ...) _XCTTruth("XCTAssert(" #a ")", a, !, __VA_ARGS__)
#define XCTAssertTrue(a, ...) _XCTTruth("XCTAssertTrue(" #a ")", a, !, __VA_ARGS__)
#define XCTAssertFalse(a, ...) _XCTTruth("XCTAssertFalse(" #a ")", a, !!, __VA_ARGS__)

#define XCTAssertNil(a, ...) \
  _XCTCheck("XCTAssertNil(" #a ")", (id _xctA = (a); \
    if (_xctA) _xctProblem = _XCTDescribeObject(_xctA);), __VA_ARGS__)
#define XCTAssertNotNil(a, ...) \
  _XCTCheck("XCTAssertNotNil(" #a ")", (id _xctA = (a); \
    if (!_xctA) _xctProblem = @"";), __VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...) \
  _XCTObjects("XCTAssertEqualObjects(" #a ", " #b ")", a, b, YES, __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...) \
  _XCTObjects("XCTAssertNotEqualObjects(" #a ", " #b ")", a, b, NO, __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...) \
  _XCTCompare("XCTAssertIdentical(" #a ", " #b ")", a, ==, b, "is not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...) \
  _XCTCompare("XCTAssertNotIdentical(" #a ", " #b ")", a, !=, b, "is identical to", __VA_ARGS__)

#define XCTAssertEqual(a, b, ...) \
  _XCTCompare("XCTAssertEqual(" #a ", " #b ")", a, ==, b, "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) \
  _XCTCompare("XCTAssertNotEqual(" #a ", " #b ")", a, !=, b, "is equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...) \
  _XCTCompare("XCTAssertGreaterThan(" #a ", " #b ")", a, >, b, "is not greater than", __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...) \
  _XCTCompare("XCTAssertGreaterThanOrEqual(" #a ", " #b ")", a, >=, b, "is not at least", \
              __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...) \
  _XCTCompare("XCTAssertLessThan(" #a ", " #b ")", a, <, b, "is not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...) \
  _XCTCompare("XCTAssertLessThanOrEqual(" #a ", " #b ")", a, <=, b, "is not at most", __VA_ARGS__)

#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...) \
  _XCTNear("XCTAssertEqualWithAccuracy(" #a ", " #b ", " #accuracy ")", a, b, accuracy, !, \
           "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...) \
  _XCTNear("XCTAssertNotEqualWithAccuracy(" #a ", " #b ", " #accuracy ")", a, b, accuracy, !!, \
           "is equal to", __VA_ARGS__)

#define XCTAssertThrows(a, ...) _XCTThrows("XCTAssertThrows(" #a ")", a, YES, Nil, nil, __VA_ARGS__)
#define XCTAssertThrowsSpecific(a, kind, ...) \
  _XCTThrows("XCTAssertThrowsSpecific(" #a ", " #kind ")", a, YES, [kind class], nil, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(a, kind, name, ...) \
  _XCTThrows("XCTAssertThrowsSpecificNamed(" #a ", " #kind ", " #name ")", a, YES, [kind class], \
             name, __VA_ARGS__)
#define XCTAssertNoThrow(a, ...) \
  _XCTThrows("XCTAssertNoThrow(" #a ")", a, NO, Nil, nil, __VA_ARGS__)
#define XCTAssertNoThrowSpecific(a, kind, ...) \
  _XCTThrows("XCTAssertNoThrowSpecific(" #a ", " #kind ")", a, NO, [kind class], nil, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(a, kind, name, ...) \
  _XCTThrows("XCTAssertNoThrowSpecificNamed(" #a ", " #kind ", " #name ")", a, NO, [kind class], \
             name, __VA_ARGS__)

// A skip ends the test by an exception, so it belongs on the test's own thread.
#define XCTSkip(...) _XCTSkip(NULL, _XCTComment(__VA_ARGS__))
#define XCTSkipIf(a, ...) \
  do { if (a) _XCTSkip(#a " is true", _XCTComment(__VA_ARGS__)); } while (0)
#define XCTSkipUnless(a, ...) \
  do { if (!(a)) _XCTSkip(#a " is false", _XCTComment(__VA_ARGS__)); } while (0)

// The rest of this file is how the macros above work.

// The space makes a format where the user gave none.
#define _XCTComment(...) _XCTFormatComment(@" " __VA_ARGS__)
#define _XCTUnwrap(...) __VA_ARGS__

// Runs the statements, which set _xctProblem if the assertion fails. So does an exception.
#define _XCTCheck(text, statements, ...) \
  ({ \
    _Pragma("clang diagnostic push") \
    _Pragma("clang diagnostic ignored \"-Wshadow\"") \
    _Pragma("clang diagnostic ignored \"-Wsign-compare\"") \
    _Pragma("clang diagnostic ignored \"-Wfloat-equal\"") \
    _Pragma("clang diagnostic ignored \"-Wauto-var-id\"") \
    NSString *_xctProblem = nil; \
    @try { _XCTUnwrap statements } \
    @catch (id _xctThrown) { _xctProblem = _XCTDescribeThrow(_xctThrown); } \
    @catch (...) { _xctProblem = _XCTDescribeThrow(nil); } \
    if (_xctProblem) _XCTFail(__FILE__, __LINE__, text, _xctProblem, _XCTComment(__VA_ARGS__)); \
    _Pragma("clang diagnostic pop") \
    (void)0; \
  })

// Declares a copy of a value, which may be a bit-field, an array or a weak variable.
#ifdef __cplusplus
#define _XCTLet(name, value) auto name = (value)
#else
#define _XCTLet(name, value) __typeof__((void)0, (value)) name = (value)
#endif
#define _XCTDescribe(name) _XCTDescribeValue(@encode(__typeof__(name)), (const void *)&name)

#define _XCTTruth(text, a, fails, ...) \
  _XCTCheck(text, (if (fails(a)) _xctProblem = @"";), __VA_ARGS__)

#define _XCTObjects(text, a, b, equal, ...) \
  _XCTCheck(text, (id _xctA = (a); id _xctB = (b); \
    _xctProblem = _XCTCompareObjects(_xctA, _xctB, equal);), __VA_ARGS__)

#define _XCTCompare(text, a, holds, b, relation, ...) \
  _XCTCheck(text, (_XCTLet(_xctA, a); _XCTLet(_xctB, b); \
    if (!(_xctA holds _xctB)) \
      _xctProblem = _XCTRelate(_XCTDescribe(_xctA), relation, _XCTDescribe(_xctB), nil);), \
    __VA_ARGS__)

#define _XCTNear(text, a, b, accuracy, fails, relation, ...) \
  _XCTCheck(text, (_XCTLet(_xctA, a); _XCTLet(_xctB, b); _XCTLet(_xctAccuracy, accuracy); \
    if (fails(_XCTIsNear((long double)_xctA, (long double)_xctB, (long double)_xctAccuracy))) \
      _xctProblem = _XCTRelate(_XCTDescribe(_xctA), relation, _XCTDescribe(_xctB), \
                               _XCTDescribe(_xctAccuracy));), __VA_ARGS__)

#define _XCTThrows(text, a, wanted, kind, name, ...) \
  _XCTCheck(text, (BOOL _xctThrew = YES; \
    @try { (void)(a); _xctThrew = NO; } \
    @catch (id _xctCaught) { _xctProblem = _XCTJudgeThrow(_xctCaught, wanted, kind, name); } \
    @catch (...) { _xctProblem = _XCTJudgeThrow(nil, wanted, kind, name); } \
    if (!_xctThrew) _xctProblem = _XCTJudgeNoThrow(wanted);), __VA_ARGS__)
// clang-format on

XCT_EXPORT void _XCTFail(const char *file, NSInteger line, const char *assertion, NSString *problem,
                         NSString *comment);
XCT_EXPORT void _XCTSkip(const char *condition, NSString *comment) __attribute__((noreturn));
XCT_EXPORT NSString *_XCTFormatComment(NSString *format, ...)
    __attribute__((format(__NSString__, 1, 2)));
XCT_EXPORT NSString *_XCTDescribeObject(id object);
XCT_EXPORT NSString *_XCTDescribeValue(const char *type, const void *value);
XCT_EXPORT NSString *_XCTDescribeThrow(id thrown);
XCT_EXPORT NSString *_XCTRelate(NSString *a, const char *relation, NSString *b, NSString *accuracy);
XCT_EXPORT BOOL _XCTIsNear(long double a, long double b, long double accuracy);
// These three return the problem, or nil if there is none.
XCT_EXPORT NSString *_XCTCompareObjects(id a, id b, BOOL wantsEqual);
XCT_EXPORT NSString *_XCTJudgeThrow(id thrown, BOOL wanted, Class kind, NSString *name);
XCT_EXPORT NSString *_XCTJudgeNoThrow(BOOL wanted);
