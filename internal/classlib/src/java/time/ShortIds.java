package java.time;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a constant for ZoneId. An interface is initialised only when its field is read. */
interface ShortIds {
    Map<String, String> SHORT_IDS = Stream.of((
        //#if Library.ShortIdsAreRegions
        "EST=America/Panama HST=Pacific/Honolulu MST=America/Phoenix "
        //#else
        "EST=-05:00 HST=-10:00 MST=-07:00 "
        //#endif
        + "ACT=Australia/Darwin AET=Australia/Sydney AGT=America/Argentina/Buenos_Aires ART=Africa/Cairo AST=America/Anchorage "
        + "BET=America/Sao_Paulo BST=Asia/Dhaka CAT=Africa/Harare CNT=America/St_Johns CST=America/Chicago CTT=Asia/Shanghai "
        + "EAT=Africa/Addis_Ababa ECT=Europe/Paris IET=America/Indiana/Indianapolis IST=Asia/Kolkata JST=Asia/Tokyo MIT=Pacific/Apia "
        + "NET=Asia/Yerevan NST=Pacific/Auckland PLT=Asia/Karachi PNT=America/Phoenix PRT=America/Puerto_Rico PST=America/Los_Angeles "
        + "SST=Pacific/Guadalcanal VST=Asia/Ho_Chi_Minh").split(" "))
        .collect(Collectors.toUnmodifiableMap(pair -> pair.substring(0, 3), pair -> pair.substring(4)));
}
