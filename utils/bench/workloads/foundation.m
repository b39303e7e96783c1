// An ordinary ARC program on Foundation, in four parts. An operation is one pass over all records.

#include "harness.h"

#import <Foundation/Foundation.h>

enum { Teams = 16 };

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic, strong) NSNumber *score;
@property(nonatomic) long age;
@property(nonatomic, strong) Person *manager;
@end

@implementation Person
@end

static NSArray *makePeople(long count) {
  NSMutableArray *people = [NSMutableArray array];
  for (long i = 0; i < count; i++) {
    Person *person = [Person new];
    person.name = [NSString stringWithFormat:@"employee-%06ld", count - i];
    person.score = @(i);
    person.age = i % Teams;
    person.manager = people.firstObject;
    [people addObject:person];
  }
  return people;
}

static long sumBelow(long count) { return count * (count - 1) / 2; }

static void useStrings(NSArray *people) {
  NSMutableString *text = [NSMutableString string];
  for (Person *person in people) {
    [text appendString:[person.name uppercaseString]];
    [text appendFormat:@"=%@;", person.score];
  }
  long total = 0;
  for (NSString *entry in [text componentsSeparatedByString:@";"]) {
    if ([entry hasPrefix:@"EMPLOYEE-"])
      total += [entry substringFromIndex:[entry rangeOfString:@"="].location + 1].integerValue;
  }
  CHECK(total == sumBelow(people.count));
}

static void useCollections(NSArray *people) {
  NSMutableDictionary *byName = [NSMutableDictionary dictionary];
  NSMutableSet *ages = [NSMutableSet set];
  for (Person *person in people) {
    byName[person.name] = person;
    [ages addObject:@(person.age)];
  }
  NSArray *names = [byName.allKeys sortedArrayUsingSelector:@selector(compare:)];
  __block long total = 0;
  [names enumerateObjectsUsingBlock:^(NSString *name, NSUInteger index, BOOL *stop) {
    total += [byName[name] score].longValue;
  }];
  CHECK(total == sumBelow(people.count) && ages.count == Teams);
  CHECK(byName[names.firstObject] == people.lastObject);
}

static void useKeyValueCoding(NSArray *people) {
  long managed = 0;
  for (Person *person in people) {
    [person setValue:[person valueForKey:@"age"] forKey:@"age"];
    managed += [person valueForKeyPath:@"manager.name"] != nil;
  }
  CHECK(managed == (long)people.count - 1);
  CHECK([[people valueForKeyPath:@"@sum.score"] longValue] == sumBelow(people.count));
}

static void useJSON(NSArray *people) {
  NSMutableArray *records = [NSMutableArray array];
  for (Person *person in people)
    [records addObject:@{@"name" : person.name, @"marks" : @[ person.score, @(person.age) ]}];
  NSData *data = [NSJSONSerialization dataWithJSONObject:records options:0 error:NULL];
  long total = 0;
  for (NSDictionary *record in [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL])
    total += [record[@"marks"][0] longValue];
  CHECK(total == sumBelow(people.count));
}

static void useAll(NSArray *people) {
  useStrings(people);
  useCollections(people);
  useKeyValueCoding(people);
  useJSON(people);
}

static void timePart(Bench *bench, void (*part)(NSArray *people)) {
  @autoreleasepool {
    NSArray *people = makePeople(bench->size);
    REPEAT {
      @autoreleasepool {
        part(people);
      }
    }
  }
}

WORKLOAD(strings) { timePart(bench, useStrings); }

WORKLOAD(collections) { timePart(bench, useCollections); }

WORKLOAD(keyValueCoding) { timePart(bench, useKeyValueCoding); }

WORKLOAD(json) { timePart(bench, useJSON); }

WORKLOAD(wholeProgram) { timePart(bench, useAll); }
