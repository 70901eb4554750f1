pogo-replay 1
recording rules=1 ticks=540 finish=0 carrots=0 facing=0
identity name=sloped_lift_slide map=71d2fece337d9430 tuning=f3a607abfcd6fa55 inputs=3d829c4c750692e5 ode=bb85c73917633a6b
level sloped_lift_slide.map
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
set grip 250
set upright_torque 30000

540 plant

entity mover:0 lift
event 1 mover_started mover:0
event 14 plant
pose rider position 0:0,0,0.3 11:0,0,0.22 14:0,0,0.19 540:-1.65,0,6.32
pose rider standing 0:0 13:0 14:1
pose mover:0 offset 0:0,0,0 540:0,0,6.75
check all 0 w.@ZVSvZHkyXkILnMBVGA+Bsb$v-!KM.qUkHvIkh?rMIsMytnEZcECfkBINyVMDbUdilNGyLq%VG.lBOZaVGGBwT$fLbbYn$HVyDveGlSYzOie;qL@?HTj;c
check all 40 n!kRRp?sgDfjf&Ljzgy$eWMFamlOpVUmJEhCXFNVcKAMNGG?/x*NpnXkR-XFNWSkog&dM!e+FhBVNGD;N%%QCWbJT&wqYRXpmd$aaFZKFvXGJdjgQloCm-Ze
check all 80 l*refA?Nx$o++yHRUPBw+TsVntBlJTX?b&GnD!s?@JF@MNPUy&nGcgJAVyJRB?@/EoYZ-oc@LJusLLcA.y-xCSuQmr.IaQixftvnZoX$jOcBE%MNcRmPqSGq
check all 120 GvmqW$jRu-Q;ONqJ*DxkVI!zvCdXVUIWqOJkndUvsQNwa*UQNvcEpSs-EbmS@dG-?gjwneNq.IuqG%iP;%C+NMm@UQ&?eoblvl@UY;RwphFJXwrvjaiNwI&D
check all 160 $xjTIsjYHuF!frcR&cuNZhX!&zp?bXmor*TOGhUV/vj!xmwI-UXG$AqsT&OiyKBrv&;QjPmzmDPsYWsxDw$Pridn;r?VOxG-xmqxtadvyOIR;aLdlBDCB&O&
check all 200 umNx%EFv$v%LNtszolnMsQaQl!AT?Y-YuDL+SbDo&-HI-O?*sILdZ@HVTn$bl;nTg-JB%p/X;$ZZsexRVLpEiw;Hrxli;cY&srPtfLBxSZCxE*@a%TmStf*Z
check all 240 /rYbEKR/-dJ&Dt@$+ey@$kVk;UPuPodE.FOuIPWh;LK*hVHcBP+ko@fymcmkjaIDBtizL$!yj-KlcqSP-OSCdx@WAwq&iH/?Hna&Vj%jUIEFail.GzFNMLT.
check all 280 hnhVQXLO+?mxLElJaJlUjdQZS+Y&QaMDNrvu%/;F!YfNyOrVD;H&tbL*CX*+AayZfcHl;jJk%dLb%Hwg$vu&kJwtHiv*iroQGU+A-ZTAQoMyLH-AWBqXzbLO
check all 320 mByzDYkcbNiPjDPgASC;qUe//AarG$xfRLFnYYkAyWXF.L/kD@cMU@$flgrYg*f&uRs%M+J!qtnANOOoXEvyH$a/cj%/K/bZpsgApt%riikGYwPH//mdw+JH
check all 360 $xnwdMF@KIBZaUuJY$TYH;??gxOOGkV+@ndQVN%tae!ulpdpzR/I+otoOd%RYtNBvTjoPl;-kp-*o*%%hDIO!pgY;MtMTOAW!jc$RFveKgu%YBal%gjOs%ZH
check all 400 mt@&FLz$ZKDL&PsILFAIrZqsjZMvdDNA*IVjc+gvb/%h*Ns*kjpaRyC.muZHEF/Ohr+b?htzmrDUcjzDCEtDQZlhjau%cBrmHbCpoYwf;@CitDZfiv-yaegg
check all 440 UHI.uOC&S&NSRt@cVirc;lAofcrsRJWu$D;Ep;$mBYO/ajr?KDaB!yacciPaylj*;CbvsdN-&cvv$@+sXmX-KPrGDbi*Leh;KC!bdNHcCyMl%lBml;PAleXx
check all 480 %AVLQUccJq&FeHkf&dZiVEIQgrXRf?*xRTubzDdoM;IFwpnrtt!fZ?U-yAyZKztloV$-WLGsBZoCvIrCjPhkapXAzjByYoxkFdirb%L*LQu$XY+CXth;vqpQ
check all 520 pHY$cwP;Abn.j.uq%G&ewH&k$vYgqG!zVTHcP$/b/pu@DVG@Vm?/HMm-H.yxSU&
check input 0 qbM
check rider 0 fecrvw-QhTWJL+tR/QYq/nBA$-owcMxpVCatPYNblchTE;YnKM1mNP$?/*LxUSuh1Fi@bidDiGCHQHPLGh@+sJ@xNmojd-ROpTJxLF.UZOGKiMA.kwpoOVwp
check rider 120 wcsL+tZH/abPjWm&f@%FtuBDeoUG%$?zx/Jv%@S!FERlGwjqaWYiEA-ZAg/dtheZ?LwzNd%lr.lCgMOpFz/!K-1qzoWClAVQzDMxmAFgsvbuROXa$dt-giue
check rider 240 J-vOfNZNvn&?sMJ.&GCuwc*KWvtVIlG/kUN%K!b$tfG;npyFzTF;FjoZua*$t!OVmStuIsW-x/e%qJygaBV-a?RQLBJ%R-GXFMydphnTUDK.kP@p;-/yxR+B
check rider 360 tG.J*FZA;ic*;sBvFulSFDe@UW@J?Le$BzjOfxKWr+lbM1E-YZoNTH1noZqgivkWkuPFJhP+JB+oGCnIBv1MGgDVUpidZ-Y*yi1R+ItcJpIKYL&rHfU+sAZq
check rider 480 D%TLTmZtCmW1QM/?ca@e&%*D?Sm/T%X/R@FISfSwLF.yWe.gj@$EMFo1AwfO.
check timing 0 b13zYBczPD@hxFn/KzBLo*EV+$lWbL*IBmUNvVaBtH?sqnq1fh@+hezfd/$B&xOSb?uOPDszrtJwDWn@PnONghVXYCnVErGt+aM-SPwOLpg-pRo1?uvklOlC
check timing 131 MQXZCMiS!sR$WVFSzCXsZYT/MO?yL1/&gQmD1Qj?@JR-WzF*hOCYPeydq*G.MPHsEbs!EtIKh&k$mX1puJ?GsfPgJ-pwKy&/jiaklOQZujtjmfP$PN*d-KPf
check timing 251 bLwO1BR;hRhqRTaERYLjgKU&vJQ/dAnzYT?/aYPex+hCVMSKQs?;sZy1L;*Y.x&uX;k$bu.GiRZsrlw$HkjVr*is%rOUF&J.-qUmf%yfujGyqOSizWkgUFTH
check timing 371 Lvf1kHlvnAmvb1-SISjm$nk?Pq?gP*!pcNVFPYNsuV1rbtCMXh?Ba+pZYGuEgCTz/wU!z/wEMFazMkBoD%1pgvunw+R/@LK!jxMFXh1Ie*nRH.cl-Xs!VEtc
check timing 491 ?S*;COyrIgh@ICDjyeytV*Y$cNQPc.OTk-m!vxDX+%RVHE!mc/
check grabber 0 A
check race 0 C
check mover:0 0 FK
end 3ea2604f7539a372
