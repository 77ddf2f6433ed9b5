"""Random choices, and the words that names are made of."""

import random

VERBS = """Add Adjust Apply Assign Audit Balance Build Check Choose Clear Close Collect Compare
Compute Convert Count Decode Encode Estimate Expand Fetch Filter Find Flush Format Handle Import
Load Match Measure Merge Open Parse Plan Prepare Rank Record Refresh Render Reserve Resolve Scan
Select Settle Split Store Track Trim Update Validate""".split()
ADJECTIVES = """Active Annual Basic Cached Central Closed Current Daily Default Direct Draft Empty
Expired Fixed Foreign Global Hidden Initial Inner Latest Linked Locked Manual Minor Missing Nested
Next Outer Partial Pending Primary Queued Recent Remote Shared Sorted Spare Urgent Valid""".split()
NOUNS = """Account Address Asset Batch Bill Block Booking Branch Budget Buffer Cargo Channel Claim
Client Column Contract Coupon Course Credit Depot Device Driver Entry Event Fare Folder Frame Grade
Invoice Journal Layer Ledger Licence Loan Market Member Meter Order Packet Page Parcel Payment
Permit Policy Price Quota Receipt Region Route Sample Schedule Sensor Shift Signal Station Stock
Supplier Tariff Ticket Token Vehicle Voucher Wallet Window Zone""".split()
UNIT_ROLES = "Model Rules Store Service Utils Engine Reports Logic".split()


class Dice(random.Random):
    """Random choices, and identifiers that are never handed out twice."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.taken: set[str] = set()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def skewed(self, median: float, most: int) -> int:
        """Mostly small with a long tail, as the sizes of real routines and units are."""
        return max(1, min(most, round(median * self.lognormvariate(0, 0.8))))

    def identifier(self, *parts: list[str]) -> str:
        name = "".join(self.choice(part) for part in parts)
        if name.lower() in self.taken:
            name += str(len(self.taken))
        self.taken.add(name.lower())
        return name

    def phrase(self) -> str:
        return f"{self.choice(ADJECTIVES)} {self.choice(NOUNS)}".lower()

    def sentence(self) -> str:
        return f"{self.choice(VERBS)} the {self.phrase()} for each {self.phrase()}."
