package jdk

import "slices"

// LauncherRules are how a JDK reads and checks its options, and what it says about them.
type LauncherRules struct {
	// Options are those that mean something here and that only some JDKs have, up to their values. See also answers.go.
	Options []string
	// Implied says what the JDK does where it has no flag to change it.
	Implied Flags
	// Train is what -Xincgc selects; other JDKs that have the option mean incremental CMS.
	Train bool

	// LaxSizes may be zero, and may end in kb or mb.
	LaxSizes bool
	HexSizes bool
	// WholeDoubles lets a flag of type double go without a decimal point.
	WholeDoubles bool
	// ExponentDoubles lets it have an exponent.
	ExponentDoubles bool
	// ReadsDirectMemoryApart gives MaxDirectMemorySize a complaint of its own.
	ReadsDirectMemoryApart bool
	// IgnoresBadValues extends IgnoreUnrecognizedVMOptions to a known flag that is misused.
	IgnoresBadValues bool
	// RefusesOverflow does not cut a number to fit the type of its flag.
	RefusesOverflow bool
	// OldFlagNames are those of aliases.go.
	OldFlagNames bool
	// LinksTenuringFlags keeps MaxTenuringThreshold in step with AlwaysTenure and NeverTenure.
	LinksTenuringFlags bool

	// Constraints check each flag's range as it is read, and then flags against each other and the heap.
	Constraints bool
	// BoundsConcThreads is the constraint that there are no more of those than ParallelGCThreads.
	BoundsConcThreads bool
	// ChecksPageSizes are the constraints that hold some sizes to whole pages, or to powers of two.
	ChecksPageSizes bool
	// ChecksLargePage holds LargePageSizeInBytes to a power of two.
	ChecksLargePage bool
	// PLABReserve is the words that a collector's buffer needs beyond MinTLABSize.
	PLABReserve int64
	// WarnsOfMarkers gives the numbers when G1 has more ConcGCThreads than ParallelGCThreads, on a JDK without constraints.
	WarnsOfMarkers bool
	// BoundsCodeCache checks that cache's sizes, and its compilers' threads, once it has read all options.
	BoundsCodeCache bool
	// LeastStack, in kilobytes, is the guard and shadow pages and a few frames, as measured on Linux x86-64.
	LeastStack int64
	// CapsStack refuses an -Xss above 1g as it reads it, where others refuse one below 1000.
	CapsStack bool

	// Warnings is where the VM's warnings go.
	Warnings Stream
	// CannotCreate is the launcher's last word when the VM turns its options down.
	CannotCreate string
	// SmallStack is the complaint about a stack below LeastStack.
	SmallStack string
	// XmnMeaning is what a complaint calls -Xmn.
	XmnMeaning string
	// GuessEnding follows the flag that the JVM offers for an unknown one. Without it, there is no offer.
	GuessEnding string
	// FlagRow lays out a row of PrintFlagsFinal from the type, name, := or =, value, kind and origin.
	FlagRow string
	// ExplainsLocks names the option that unlocks a flag, and ExplainsUnlockOrder adds that it comes first.
	ExplainsLocks, ExplainsUnlockOrder bool
	// FaultsLockedValue goes on from a flag's lock to say that it is improperly specified.
	FaultsLockedValue bool
	// NoAdaptiveSizing is the warning that a collector, named by its flag, cannot follow UseAdaptiveSizePolicy.
	NoAdaptiveSizing string
	// AlwaysWarnsOfRemoved names a removed flag, without its value, despite IgnoreUnrecognizedVMOptions.
	AlwaysWarnsOfRemoved bool
	// NoLargePages is the warning for each reservation that fails to get them, on a JDK without WarnsOfLargePages.
	NoLargePages string
	// TrackingComplaintEnd follows the complaint about NativeMemoryTracking. Without it, that comes before any other option is read.
	TrackingComplaintEnd *string
	// WarnsOfClassSpace says so when it changes CompressedClassSpaceSize.
	WarnsOfClassSpace bool
	// DeprecatesCombinations warns of DefNew with CMS, ParNew with Serial Old, and some flags of those days.
	DeprecatesCombinations bool
	WarnsOfLargePages      bool
	WarnsOfDeduplication   bool
	// ShowsCompilerFlags has PrintCommandLineFlags list what ergonomics choose outside the heap.
	ShowsCompilerFlags bool
	// QuietChoices are flags that a collector sets on this JDK without their showing there.
	QuietChoices []string
	// HidesGCCause turns PrintGCCause off unless it is given.
	HidesGCCause bool
	// ReserveUnit follows the size of a heap that cannot be reserved. Without it, the size is left out.
	ReserveUnit string
	// OffersOwnWildcard lists a selection of -Xlog that matches nothing, with a * added, among those that may have been meant.
	OffersOwnWildcard bool
	// StreamsTakeOptions lets stdout and stderr have options of -Xlog, of which there is only foldmultilines.
	StreamsTakeOptions bool
	// WarnsOfUnusedArchive says so when class pointers are not compressed.
	WarnsOfUnusedArchive bool
}

func (r *LauncherRules) takes(option string) bool { return slices.Contains(r.Options, option) }

func (r *LauncherRules) gain(options ...string) { r.Options = slices.Concat(r.Options, options) }

func (r *LauncherRules) lose(options ...string) {
	r.Options = slices.DeleteFunc(slices.Clone(r.Options), func(option string) bool { return slices.Contains(options, option) })
}

// usualImplied is what every JDK does where it has no flag to change it.
func usualImplied() Flags {
	return Flags{
		ShrinkHeapInSteps: true, ClassUnloading: true, StackTraceInThrowable: true,
		MaxJavaStackTraceDepth: 1024, SoftRefLRUPolicyMSPerMB: 1000, ObjectAlignmentInBytes: 8,
		ActiveProcessorCount: -1, CMSTriggerInterval: -1, MaxMetaspaceSize: Unlimited,
	}
}
