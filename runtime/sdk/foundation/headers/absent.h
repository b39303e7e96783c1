// Base declares these, but they do nothing, or give a fixed answer that is wrong.

// These classes talk to services that only a Mac has.
// ABSENT: NSAppleEventDescriptor NSAppleEventManager NSAppleScript NSUserScriptTask NSUserActivity
// ABSENT: NSScriptClassDescription NSScriptCoercionHandler NSScriptCommand
// ABSENT: NSScriptCommandDescription NSScriptExecutionContext NSScriptSuiteRegistry
// ABSENT: NSExtensionContext NSItemProvider NSLinguisticTagger NSMetadataQuery NSOrthography
// ABSENT: NSNetService NSNetServiceBrowser NSUbiquitousKeyValueStore
// ABSENT: NSXPCConnection NSXPCInterface NSXPCListener NSXPCListenerEndpoint

// These formatters give nil, or text that nobody could use.
// ABSENT: NSDateComponentsFormatter NSDateIntervalFormatter NSEnergyFormatter NSLengthFormatter
// ABSENT: NSMassFormatter

// clang-format off
// ABSENT: -[NSFileCoordinator prepareForReadingItemsAtURLs:options:writingItemsAtURLs:options:error:byAccessor:]
// clang-format on
// ABSENT: -[NSBundle executableArchitectures] -[NSBundle preflightAndReturnError:]
// ABSENT: +[NSConnection currentConversation]
// ABSENT: -[NSDateFormatter setGeneratesCalendarDates:]
// ABSENT: -[NSDateFormatter gregorianStartDate] -[NSDateFormatter setGregorianStartDate:]
// ABSENT: +[NSFileVersion temporaryDirectoryURLForNewVersionOfItemAtURL:]
// ABSENT: -[NSFileWrapper matchesContentsOfURL:]
// ABSENT: -[NSNumberFormatter setNilSymbol:]
// ABSENT: -[NSNumberFormatter setPartialStringValidationEnabled:]
// ABSENT: -[NSNumberFormatter setTextAttributesForNegativeInfinity:]
// ABSENT: -[NSNumberFormatter setTextAttributesForPositiveInfinity:]
// ABSENT: -[NSNumberFormatter setTextAttributesForNil:]
// ABSENT: -[NSNumberFormatter setTextAttributesForNotANumber:]
// ABSENT: -[NSNumberFormatter setTextAttributesForZero:]
// ABSENT: -[NSString enumerateLinguisticTagsInRange:scheme:options:orthography:usingBlock:]
// ABSENT: -[NSString linguisticTagsInRange:scheme:options:orthography:tokenRanges:]
// ABSENT: +[NSURL URLByResolvingAliasFileAtURL:options:error:]
