pogo-replay 1
recording rules=1 ticks=336 finish=0 carrots=1 facing=0 marks=tuned
identity name=course map=ff6ae36d1fdfcffa tuning=8500ec11abfbbd80 inputs=f4830cdc7ebc7a28 ode=bb85c73917633a6b
# A carrot 6 m up takes a Power bounce.
level maps/course.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport 3,-3,0
80
expect carrots == 0
70 plant
96 charge plant
90
expect carrots == 1
expect always_true

event 1 bounce default
event 69 bounce default
event 137 plant
event 247 bounce power meter=1
event 288 carrot 1
pose rider position 0:0,0,0 1:3,-3,0 10:3,-3,0.37 21:3,-3,0.67 32:3,-3,0.8 43:3,-3,0.76 54:3,-3,0.55 64:3,-3,0.22 69:3,-3,0
pose rider position 78:3,-3,0.37 89:3,-3,0.67 100:3,-3,0.8 111:3,-3,0.76 122:3,-3,0.55 132:3,-3,0.22 137:3,-3,0 246:3,-3,0
pose rider position 256:3,-3,1.11 266:3,-3,2.08 276:3,-3,2.91 285:3,-3,3.54 295:3,-3,4.11 305:3,-3,4.54 316:3,-3,4.85 326:3,-3,4.99
pose rider position 336:3,-3,4.98
pose rider meter 0:0 150:0 246:1 247:0
pose rider standing 0:0 136:0 137:1 246:1 247:0
check all 0 nGgRi+JiSRMIev$Sjd/DAW%/*&@$JLhSpy$pA-B@z*;@JRzRQSKj@CU.A.dm.h*V$zIXcFkJtpdag*+RoH+IzhgAdf&UCwC-$KNC/?QdDA/*nfez/;SZU+qm
check all 40 ..ZZ%TQSoIZnvU.nBA&/c!KSdKRbGY+-@rsqDmgIehV;UUknnLnpMDKGtDzhTumK@Y.S@bVsNUh;Ug&kzQrwzPIgu%D%UbpgylRdGpBAPxnwTp!PcE?uEhr@
check all 80 G%igDpE-sCwOcsGspqORhrEKz$jfQkIx.h!lflr@GxoML;FldtvuFkTYOPYL.?s&-zavTqeNlnAOn?*hM?*HJ&xKxtvYx$pLioRw!SZMB?YKXcjsl!enQmTB
check all 120 mjG%IKtHypU-oZerGMmMOr;g/JWGuIAXYJNAiuBQGl?Z*ZIQESHBziqTvLLThSV?Xy@tAOSUQhiu@BcC/XmwwVOl+*GBDX+OE;NAEIaXzvwEN&.YdKh.ag&R
check all 160 meMOyiUf$kD@@bazUhPiWrCvXfKO&OSZGu%yYRpS$hp!uDk;nPnjgDCQ@@FWpThgGRFwGBullZK!rUkj&&Zp/hawiEnmeLN/biH?iZsxmKv-oq-yMI/ZIjE!
check all 200 HHOtRCO+oE@@iqvm?svRfrvgt-&NCEcctMbpxM+gJKA%OumeaU.OEkQ$aR+vFBzLGtzo.V/;oZ&bg%$@DWL;e$H!j+%AFM&bt/o@-B-lwyFKjx;Iu;cbmNE.
check all 240 lJDbPDKpaERuJ%p%TvVh/;LGJmdBYZlWpW%+%vRLnn%uhzhYHBncNY%wmYvKu@p.H.mArB?MtUIigBnFqyGPEKPtMifRDf.eJXCBAC$B+oZ-VkIPDZ!&;+!w
check all 280 %UBU&F-P;Z.L+HZsuBnthfviJOkejpfKKp+Dfy%?P.W*loA+tDGHFrgg!s%ZGpE;+;qvrb%sbKadu-aLdbURFObhoJWff*!clvKgeRsXr@nJRqEGNWzCVMjN
check all 320 j!*AUkQ.DR$hdyNZwV;C/e;+W-XqJb!+JOklgiW.cx$CeVYoG;I
check input 0 q80bM68Ip94q
check rider 0 .bEJ-b?vVNfhYhV-qi1U+.ySG$em?eo/b+.W1bLjdAtRVtgegmS+AHCUKFhaTVOqlfS.xNEJ-b?vVNfhYhV-qi1U+.ySG$em?eo/b+.W1bLjdAtRVtgegmS+
check rider 120 AHCUKFhaTVOqlfS.xE109ijd@z-jUACy$x@VSEABaxgtdJOBT/O%dkQP;tJw1iQV+KuaFhA1@GgqB;G!b.PplqgFvNh*woP-BKQh+A@dHrzUcFY
check timing 0 bTgRJus$r-ZjlE55tGYRmU?h1JTle55k13D/sSRFNJlncIZj/;SQ-nSePYZYLartONEgpIJdZpt/w.mXlFWsOYwHXbFg/$Q;Iw.lzbeYQs?dGYVGiqTx;Z*n
check timing 237 zVADrvYGpyh
check grabber 0 A
check race 0 C@67y218K
end 65adb77e25aee62d
