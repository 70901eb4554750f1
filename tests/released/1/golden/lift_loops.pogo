pogo-replay 1
recording rules=1 ticks=420 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=fa8b928a483fdbea tuning=8500ec11abfbbd80 inputs=69be8d5fb26d7c18 ode=bb85c73917633a6b
# A planted rider goes up with a lift, which rests half a second at the top and comes back.
level maps/yard.map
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

teleport 22,-12,0.6
420 plant
expect lift.offset.z == 2 at 270
expect player.z == 2.5 +- 0.01 at 270
expect lift.offset.z == 1 +- 0.001
expect player.z == 1.5 +- 0.01
expect player.planted
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 8 plant
event 240 mover_arrived mover:1
event 301 mover_started mover:1
pose rider position 0:0,0,0 1:22,-12,0.6 9:22,-12,0.58 242:22,-12,2.5 300:22,-12,2.5 420:22,-12,1.5
pose rider standing 0:0 7:0 8:1
pose mover:0 offset 0:0,0,0 420:7,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 420:0,0,1
check all 0 OnbL%uFfeMYv%Wf!kotEjtWS%oo+iU@deUuVOlSkISBkL/qYqYxA?/qj-b;Aj;FqPcNzdj-TP;inK$Tkfq&OzXjPS;;D@JjRWTurfCw@tNC@zxqfViQShHw+
check all 40 kiKKqyGyo+Fq.y+$$U-eChvrprpjV*QXI.TjgFynG+A%*sMVYQfEP;zrgBVnp%JCkQXYTLjBvVv/fOgqTwkx%e%ySeIzJYgV$q.RbGDownWWyI/yuYMKK$he
check all 80 VxTppjM!O%n%IZ*/LwB.kGjLyb;yhlHwj@ZAhAtWzeGySbD;ftSPfbPZTtH-aEFBoYkCh&W*EseISC-+PgGMzvNip@VXZRsVlulPyLjzFkymYPpoBvaI&%RZ
check all 120 b.UArhbetfCDnkvy$RIpV&+ITo$O+It%h?IIVRj?SSY*C/fdt.rkVrPn@D&Z.ZMVWoHzckcxT%COJn.z.TuxJ?%O;VtXsSTn.nj*MhMeY%YR$YOHiaNAGJeu
check all 160 ImwV$KSuInV!wZuw$%BBzBmxU%NyNoeT;g;-pDVdFkqU?QSSp-NVcRJCJRLrxAqn?f.rVA?&qimpDiygZ%%SJH+njP?Dnsjrv%j&/sBAqQjf;fUPvVMBUjx.
check all 200 ?xPVr&rx$irf*WMa!xVjBA/ARaefVljreZoouJAUSlGdrsDhXKr;%XuDUito+-?s%k/!yHROPrBduPfnHq*d;cNbYzf%esM;T+NpGrRgtDtx@*aNqJPLUK+$
check all 240 tPsBDkDSNykR?VWpA??XLBL;d/mIutC&ZlQHtNULIVcFo;$.Q@poiv!?b?I%ltfkIsPjcF?wXeoLsgRoc!EgiZMB&YFzb.Phn*qqUgYp?!NpPlRAp.EumJXl
check all 280 N?uMt-hcOe.rOSzG%JL$xzil!ueNrm%QgnIwWwgshGqtgG;?GO/IAxv&upOr!qkv@I*$iU$x@u.XJZtrSW?JR+HXSY!RaP-%BSzLQKvwo.GX$XWY;&EnYI?H
check all 320 JR!Lxg;H;gwwoBH+wMVsTfNcpmJNfUtQ%+a/kD&h$utk-SS*;QnL&!ijm&oc&qrxN?$xITH/Hu-zEVFCpup!q+f+!FHxRJ;nKEqxZaKWT+LDiKSUPOSKMc?@
check all 360 hyPdsOdbxiiiX!oD%t*f+sq.hEb@jCBbQviQjY@F?SkF.ksa;Ml-$RZoTHgilI@uWBMhR@K;ynfU?kA%Qs%BwbUhM-KXEYgVT%ne+GzZd+equ*CP&wXVFnV+
check all 400 IHZnjt+TzNsLLggMiAT*I.tRCyxx@N?vyQf$&U/z&XcxOT%Swmtj/-t;pMYeuLO
check input 0 qbM
check rider 0 .UjhX.jcNJG*LiNnIDnbME&1$UBTzVIB%HFG@cltz1h?ISLohnF/@VJdpeAxKfJbqHXzGmSjajosP/ELS%BJ.MPg1!D*Nt!*jIeVjsdFRjHYpTVf1vKWx*Ha
check rider 120 zDd&F@dkNUj?plqzxX!Q1hsl-%UM$Fc$jIB*TRFikt/HChWUaL!R*UnrExFmiGinLJLGCpcwkFKmQWLpA-KFp$Upl;$NRtZhHdbIqaHq/OfR-1nOIm%M;M;1H
check rider 241 *59yMjWBvAQ?+x%OcPcM&suSYZyAZTF-EkjdmRbn%uq%/XnjxKsrUSFqbkPIrA/OE;i@AnkvfgXbWQc?zIruTdokZDLEzVj+Nfc-Fkq$rcjyvXPcReK-rbDS
check rider 418 q;H
check timing 0 b7aDH?Myt@kBdlEzHc?rpnkpRs*+SdRs/F/SoJAHdQbzEQvHgGs+KGNQi1aYSpdz?-+SNOZw%N/+!&Gb;GpGVUefVrxW1G/kPLr$BfQBWNm*WQK/Uc@fX@zT
check timing 126 cY%VfUS.QRGc;fPDq@-TuyaCB%-gKWIH/X!;Bj+lX!tZ*Ey?%LiXVHpZ.GewTsSgW-/@onVyr?BtLDwOP@EgBHWjENJfAhwV1pzj+TqfELXGnsnhp%?/59xA
check timing 303 YGMORxaZXVpfLemn/FClgmQmd+Mtc!ligiHiYRaO;O;iZx%Yoh-+;JiSVTQpBuF1U$zJSn+GlzGDcxKgAq$Fdn-mw%z$eq*WOujwd!OJGMOgT?ldRuyM!;
check grabber 0 A
check race 0 C
check mover:0 0 FK
check mover:1 0 FK238GH59C
end 1cb5dfa74dfa5f14
